class Solution {
public:
    int widestRoute(vector<vector<int>>& grid) {
        int rows = grid.size(), columns = grid[0].size();
        // dp[r][c] is the best width of a route that ends there.
        vector<vector<int>> dp(rows, vector<int>(columns));
        // Base cases: the first cell, the top row and the left column.
        dp[0][0] = grid[0][0];
        for (int c = 1; c < columns; c++) {
            dp[0][c] = min(grid[0][c], dp[0][c - 1]);
        }
        for (int r = 1; r < rows; r++) {
            dp[r][0] = min(grid[r][0], dp[r - 1][0]);
        }
        for (int r = 1; r < rows; r++) {
            for (int c = 1; c < columns; c++) {
                int before = max(dp[r - 1][c], dp[r][c - 1]);
                dp[r][c] = min(grid[r][c], before);
            }
        }
        return dp[rows - 1][columns - 1];
    }
};
