/**
 * @param {number[]} prices
 * @return {number}
 */
function maxProfit(prices) {
    // The best profit if the day ends with a share, with a sale, or with
    // neither.
    let holding = -prices[0];
    let sold = 0;
    let free = 0;
    for (let day = 1; day < prices.length; day++) {
        const soldToday = holding + prices[day];
        holding = Math.max(holding, free - prices[day]);
        free = Math.max(free, sold);
        sold = soldToday;
    }
    return Math.max(sold, free);
}
