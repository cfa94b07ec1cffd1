/**
 * @param {number[]} nums
 * @return {number}
 */
function maxCoins(nums) {
    const row = [1, ...nums, 1];
    const n = row.length;
    // best[left][right] bursts everything strictly between the two.
    const best = row.map(() => new Array(n).fill(0));
    for (let width = 2; width < n; width++) {
        for (let left = 0; left + width < n; left++) {
            const right = left + width;
            for (let last = left + 1; last < right; last++) {
                const sides = best[left][last] + best[last][right];
                const coins = row[left] * row[last] * row[right];
                best[left][right] = Math.max(best[left][right], sides + coins);
            }
        }
    }
    return best[0][n - 1];
}
