class Solution:
    def cheapestMerge(self, piles: list[int]) -> int:
        n = len(piles)
        # dp[i][j] is for piles i to j, both included. One pile costs 0.
        dp = [[0] * n for _ in range(n)]
        for length in range(2, n + 1):
            for i in range(n - length + 1):
                j = i + length - 1
                # The last join is of i to k with k + 1 to j.
                best = min(dp[i][k] + dp[k + 1][j] for k in range(i, j))
                dp[i][j] = best + sum(piles[i : j + 1])
        return dp[0][n - 1]
