class Solution {
public:
    int bestPairing(vector<int>& a, vector<int>& b) {
        int m = a.size(), n = b.size();
        // dp[i][j] is for the first i items of a and the first j of b.
        // Row 0 and column 0 are the base cases: one side is empty.
        vector<vector<int>> dp(m + 1, vector<int>(n + 1));
        for (int i = 1; i <= m; i++) {
            for (int j = 1; j <= n; j++) {
                int skip = max(dp[i - 1][j], dp[i][j - 1]);
                int paired = dp[i - 1][j - 1] + a[i - 1] * b[j - 1];
                dp[i][j] = max(skip, paired);
            }
        }
        return dp[m][n];
    }
};
