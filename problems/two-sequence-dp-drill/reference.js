/**
 * @param {number[]} a
 * @param {number[]} b
 * @return {number}
 */
function bestPairing(a, b) {
    const m = a.length, n = b.length;
    // dp[i][j] is for the first i items of a and the first j of b.
    // Row 0 and column 0 are the base cases: one side is empty.
    const dp = Array.from({ length: m + 1 }, () => Array(n + 1).fill(0));
    for (let i = 1; i <= m; i++) {
        for (let j = 1; j <= n; j++) {
            const skip = Math.max(dp[i - 1][j], dp[i][j - 1]);
            const pair = dp[i - 1][j - 1] + a[i - 1] * b[j - 1];
            dp[i][j] = Math.max(skip, pair);
        }
    }
    return dp[m][n];
}
