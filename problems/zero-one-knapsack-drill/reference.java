class Solution {
    public int bestBag(int[] weights, int[] values, int capacity) {
        // best[c] is the largest value within capacity c.
        int[] best = new int[capacity + 1];
        for (int i = 0; i < weights.length; i++) {
            int weight = weights[i], value = values[i];
            // Downwards, so that best[c - weight] is without this item.
            for (int c = capacity; c >= weight; c--) {
                best[c] = Math.max(best[c], best[c - weight] + value);
            }
        }
        return best[capacity];
    }
}
