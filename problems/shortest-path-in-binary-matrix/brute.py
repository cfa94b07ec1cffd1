class Solution:
    def shortestPathBinaryMatrix(self, grid: list[list[int]]) -> int:
        n = len(grid)
        free = {
            (r, c) for r in range(n) for c in range(n) if not grid[r][c]
        }
        # The cells where a walk of at most `length` cells can end.
        ends = {(0, 0)} & free
        for length in range(1, len(free) + 1):
            if (n - 1, n - 1) in ends:
                return length
            ends = free & {
                (r + down, c + right)
                for r, c in ends
                for down in (-1, 0, 1)
                for right in (-1, 0, 1)
            }
        return -1
