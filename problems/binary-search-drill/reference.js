/**
 * @param {number[]} prices
 * @param {number[]} budgets
 * @return {number[]}
 */
function pricesWithinEachBudget(prices, budgets) {
    return budgets.map((budget) => countWithin(prices, budget));
}

function countWithin(prices, budget) {
    // Prices before low are affordable; those from high on are not.
    let low = 0, high = prices.length;
    while (low < high) {
        const middle = Math.floor((low + high) / 2);
        if (prices[middle] <= budget) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}
