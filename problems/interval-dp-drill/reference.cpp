class Solution {
public:
    int cheapestMerge(vector<int>& piles) {
        int n = piles.size();
        // dp[i][j] is for piles i to j, both included. One pile costs 0.
        vector<vector<int>> dp(n, vector<int>(n));
        for (int length = 2; length <= n; length++) {
            for (int i = 0; i + length <= n; i++) {
                int j = i + length - 1;
                // The last join is of i to k with k + 1 to j.
                int best = INT_MAX, stones = 0;
                for (int k = i; k < j; k++) {
                    best = min(best, dp[i][k] + dp[k + 1][j]);
                }
                for (int k = i; k <= j; k++) stones += piles[k];
                dp[i][j] = best + stones;
            }
        }
        return dp[0][n - 1];
    }
};
