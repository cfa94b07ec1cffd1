/**
 * @param {number} amount
 * @param {number[]} coins
 * @return {number}
 */
function change(amount, coins) {
    const ways = new Array(amount + 1).fill(0);
    ways[0] = 1;
    // Coins outside, so that each way is counted in one order only.
    for (const coin of coins) {
        for (let total = coin; total <= amount; total++) {
            ways[total] += ways[total - coin];
        }
    }
    return ways[amount];
}
