class Solution {
    public int cheapestPairedPostage(int[] postage, int flat) {
        int n = postage.length;
        // cost[i] is the least for the first i parcels.
        int[] cost = new int[n + 1];
        cost[1] = postage[0];
        for (int i = 2; i <= n; i++) {
            int alone = cost[i - 1] + postage[i - 1];
            int paired = cost[i - 2] + flat;
            cost[i] = Math.min(alone, paired);
        }
        return cost[n];
    }
}
