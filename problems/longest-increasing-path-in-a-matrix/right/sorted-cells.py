class Solution:
    def longestIncreasingPath(self, matrix: list[list[int]]) -> int:
        value = {
            (r, c): number
            for r, row in enumerate(matrix)
            for c, number in enumerate(row)
        }
        longest = dict.fromkeys(value, 1)
        for r, c in sorted(value, key=lambda cell: -value[cell]):
            for near in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
                if near in value and value[near] > value[r, c]:
                    longest[r, c] = max(longest[r, c], longest[near] + 1)
        return max(longest.values())
