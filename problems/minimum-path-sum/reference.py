class Solution:
    def minPathSum(self, grid: list[list[int]]) -> int:
        # total[c + 1] is the cheapest way to column c. The only way in is
        # above the first cell.
        total = [1_000_000_000] * (len(grid[0]) + 1)
        total[1] = 0
        for row in grid:
            for column, toll in enumerate(row):
                total[column + 1] = toll + min(
                    total[column], total[column + 1]
                )
        return total[-1]
