class Solution:
    def bestPairing(self, a: list[int], b: list[int]) -> int:
        m, n = len(a), len(b)
        # dp[i][j] is for the first i items of a and the first j of b.
        # Row 0 and column 0 are the base cases: one side is empty.
        dp = [[0] * (n + 1) for _ in range(m + 1)]
        for i in range(1, m + 1):
            for j in range(1, n + 1):
                skip = max(dp[i - 1][j], dp[i][j - 1])
                pair = dp[i - 1][j - 1] + a[i - 1] * b[j - 1]
                dp[i][j] = max(skip, pair)
        return dp[m][n]
