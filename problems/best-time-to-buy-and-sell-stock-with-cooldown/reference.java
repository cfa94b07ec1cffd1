class Solution {
    public int maxProfit(int[] prices) {
        // The best profit if the day ends with a share, with a sale, or
        // with neither.
        int holding = -prices[0], sold = 0, free = 0;
        for (int day = 1; day < prices.length; day++) {
            int soldToday = holding + prices[day];
            holding = Math.max(holding, free - prices[day]);
            free = Math.max(free, sold);
            sold = soldToday;
        }
        return Math.max(sold, free);
    }
}
