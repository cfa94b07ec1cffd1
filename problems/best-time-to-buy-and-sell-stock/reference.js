/**
 * @param {number[]} prices
 * @return {number}
 */
function maxProfit(prices) {
    let lowest = prices[0], best = 0;
    for (const price of prices) {
        // To sell today, you would buy on the cheapest day so far.
        lowest = Math.min(lowest, price);
        best = Math.max(best, price - lowest);
    }
    return best;
}
