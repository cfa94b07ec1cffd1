class Solution {
    public int minCostConnectPoints(int[][] points) {
        int n = points.length, total = 0;
        // Each outside point's cheapest cable to the tree.
        int[] cost = new int[n];
        Arrays.fill(cost, Integer.MAX_VALUE);
        boolean[] joined = new boolean[n];
        cost[0] = 0;
        for (int round = 0; round < n; round++) {
            int best = -1;
            for (int i = 0; i < n; i++) {
                if (!joined[i] && (best < 0 || cost[i] < cost[best])) best = i;
            }
            joined[best] = true;
            total += cost[best];
            for (int i = 0; i < n; i++) {
                int cable = Math.abs(points[i][0] - points[best][0])
                    + Math.abs(points[i][1] - points[best][1]);
                cost[i] = Math.min(cost[i], cable);
            }
        }
        return total;
    }
}
