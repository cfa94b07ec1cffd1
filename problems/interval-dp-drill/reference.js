/**
 * @param {number[]} piles
 * @return {number}
 */
function cheapestMerge(piles) {
    const n = piles.length;
    // dp[i][j] is for piles i to j, both included. One pile costs 0.
    const dp = Array.from({ length: n }, () => new Array(n).fill(0));
    for (let length = 2; length <= n; length++) {
        for (let i = 0; i + length <= n; i++) {
            const j = i + length - 1;
            // The last join is of i to k with k + 1 to j.
            let best = Infinity, stones = 0;
            for (let k = i; k < j; k++) {
                best = Math.min(best, dp[i][k] + dp[k + 1][j]);
            }
            for (let k = i; k <= j; k++) stones += piles[k];
            dp[i][j] = best + stones;
        }
    }
    return dp[0][n - 1];
}
