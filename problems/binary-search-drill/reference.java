class Solution {
    public int[] pricesWithinEachBudget(int[] prices, int[] budgets) {
        int[] counts = new int[budgets.length];
        for (int i = 0; i < budgets.length; i++) {
            counts[i] = countWithin(prices, budgets[i]);
        }
        return counts;
    }

    private int countWithin(int[] prices, int budget) {
        // Prices before low are affordable; those from high on are not.
        int low = 0, high = prices.length;
        while (low < high) {
            int middle = low + (high - low) / 2;
            if (prices[middle] <= budget) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
