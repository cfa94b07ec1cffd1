class Solution:
    def widestRoute(self, grid: list[list[int]]) -> int:
        rows, columns = len(grid), len(grid[0])
        # dp[r][c] is the best width of a route that ends there.
        dp = [[0] * columns for _ in range(rows)]
        # Base cases: the first cell, the top row and the left column.
        dp[0][0] = grid[0][0]
        for c in range(1, columns):
            dp[0][c] = min(grid[0][c], dp[0][c - 1])
        for r in range(1, rows):
            dp[r][0] = min(grid[r][0], dp[r - 1][0])
        for r in range(1, rows):
            for c in range(1, columns):
                before = max(dp[r - 1][c], dp[r][c - 1])
                dp[r][c] = min(grid[r][c], before)
        return dp[-1][-1]
