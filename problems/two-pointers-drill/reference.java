class Solution {
    public long pairsWithinGiftBudget(int[] prices, int budget) {
        int left = 0, right = prices.length - 1;
        long pairs = 0;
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
}
