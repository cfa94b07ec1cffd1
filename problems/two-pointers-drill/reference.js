/**
 * @param {number[]} prices
 * @param {number} budget
 * @return {number}
 */
function pairsWithinGiftBudget(prices, budget) {
    let left = 0, right = prices.length - 1;
    let pairs = 0;
    while (left < right) {
        if (prices[left] + prices[right] <= budget) {
            // The left item also fits with everything between them.
            pairs += right - left;
            left++;
        } else {
            right--;
        }
    }
    return pairs;
}
