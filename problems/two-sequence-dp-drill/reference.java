class Solution {
    public int bestPairing(int[] a, int[] b) {
        int m = a.length, n = b.length;
        // dp[i][j] is for the first i items of a and the first j of b.
        // Row 0 and column 0 are the base cases: one side is empty.
        int[][] dp = new int[m + 1][n + 1];
        for (int i = 1; i <= m; i++) {
            for (int j = 1; j <= n; j++) {
                int skip = Math.max(dp[i - 1][j], dp[i][j - 1]);
                int pair = dp[i - 1][j - 1] + a[i - 1] * b[j - 1];
                dp[i][j] = Math.max(skip, pair);
            }
        }
        return dp[m][n];
    }
}
