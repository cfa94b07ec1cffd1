class Solution {
    public int bestLoad(int[] weights, int[] values, int capacity) {
        // best[c] is the largest value within capacity c.
        int[] best = new int[capacity + 1];
        for (int i = 0; i < weights.length; i++) {
            int weight = weights[i], value = values[i];
            // Upwards, so that best[c - weight] may already use this kind.
            for (int c = weight; c <= capacity; c++) {
                best[c] = Math.max(best[c], best[c - weight] + value);
            }
        }
        return best[capacity];
    }
}
