/**
 * @param {number[][]} grid
 * @return {number}
 */
function widestRoute(grid) {
    const rows = grid.length, columns = grid[0].length;
    // dp[r][c] is the best width of a route that ends there.
    const dp = grid.map(() => new Array(columns).fill(0));
    // Base cases: the first cell, the top row and the left column.
    dp[0][0] = grid[0][0];
    for (let c = 1; c < columns; c++) {
        dp[0][c] = Math.min(grid[0][c], dp[0][c - 1]);
    }
    for (let r = 1; r < rows; r++) {
        dp[r][0] = Math.min(grid[r][0], dp[r - 1][0]);
    }
    for (let r = 1; r < rows; r++) {
        for (let c = 1; c < columns; c++) {
            const before = Math.max(dp[r - 1][c], dp[r][c - 1]);
            dp[r][c] = Math.min(grid[r][c], before);
        }
    }
    return dp[rows - 1][columns - 1];
}
