impl Solution {
    pub fn widest_route(grid: Vec<Vec<i32>>) -> i32 {
        let (rows, columns) = (grid.len(), grid[0].len());
        // dp[r][c] is the best width of a route that ends there.
        let mut dp = vec![vec![0; columns]; rows];
        // Base cases: the first cell, the top row and the left column.
        dp[0][0] = grid[0][0];
        for c in 1..columns {
            dp[0][c] = grid[0][c].min(dp[0][c - 1]);
        }
        for r in 1..rows {
            dp[r][0] = grid[r][0].min(dp[r - 1][0]);
        }
        for r in 1..rows {
            for c in 1..columns {
                let before = dp[r - 1][c].max(dp[r][c - 1]);
                dp[r][c] = grid[r][c].min(before);
            }
        }
        dp[rows - 1][columns - 1]
    }
}
