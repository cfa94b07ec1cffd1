class Solution {
    public int minCostClimbingStairs(int[] cost) {
        // The least paid before arriving at positions i - 2 and i - 1.
        int twoBack = 0, oneBack = 0;
        for (int i = 2; i <= cost.length; i++) {
            int reach = Math.min(oneBack + cost[i - 1], twoBack + cost[i - 2]);
            twoBack = oneBack;
            oneBack = reach;
        }
        return oneBack;
    }
}
