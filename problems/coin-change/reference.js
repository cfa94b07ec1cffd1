/**
 * @param {number[]} coins
 * @param {number} amount
 * @return {number}
 */
function coinChange(coins, amount) {
    // More coins than any real answer.
    const impossible = amount + 1;
    const fewest = new Array(amount + 1).fill(impossible);
    fewest[0] = 0;
    for (const coin of coins) {
        // Upwards, so that the rest may already use this coin.
        for (let total = coin; total <= amount; total++) {
            const withCoin = fewest[total - coin] + 1;
            fewest[total] = Math.min(fewest[total], withCoin);
        }
    }
    return fewest[amount] === impossible ? -1 : fewest[amount];
}
