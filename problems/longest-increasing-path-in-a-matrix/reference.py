from functools import cache


class Solution:
    def longestIncreasingPath(self, matrix: list[list[int]]) -> int:
        rows, columns = range(len(matrix)), range(len(matrix[0]))

        @cache
        def longest(r: int, c: int) -> int:
            best = 0
            for nr, nc in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
                inside = nr in rows and nc in columns
                if inside and matrix[nr][nc] > matrix[r][c]:
                    best = max(best, longest(nr, nc))
            return best + 1

        return max(longest(r, c) for r in rows for c in columns)
