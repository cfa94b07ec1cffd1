class Solution {
    public int cheapestCrossing(int[] tolls, int reach) {
        int[] cost = tolls.clone();
        // Indexes whose costs rise, so the minimum is at the front.
        Deque<Integer> window = new ArrayDeque<>();
        for (int i = 0; i < tolls.length; i++) {
            if (i > 0) cost[i] += cost[window.getFirst()];
            // An older stone that is no cheaper is never needed again.
            while (!window.isEmpty() && cost[window.getLast()] >= cost[i]) {
                window.removeLast();
            }
            window.addLast(i);
            // Drop the front if it cannot reach stone i + 1.
            if (window.getFirst() + reach <= i) window.removeFirst();
        }
        return cost[tolls.length - 1];
    }
}
