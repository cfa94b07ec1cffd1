class Solution:
    def shortestPathBinaryMatrix(self, grid: list[list[int]]) -> int:
        n = len(grid)
        if grid[0][0]:
            return -1
        # A cell is blocked as it is added, so that it is added once.
        grid[0][0] = 1
        level, length = [(0, 0)], 1
        while level:
            next_level = []
            for row, column in level:
                if row == column == n - 1:
                    return length
                for r in range(row - 1, row + 2):
                    for c in range(column - 1, column + 2):
                        if 0 <= r < n and 0 <= c < n and not grid[r][c]:
                            grid[r][c] = 1
                            next_level.append((r, c))
            level = next_level
            length += 1
        return -1
