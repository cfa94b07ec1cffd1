class Solution {
    public int findCheapestPrice(
            int n, int[][] flights, int src, int dst, int k) {
        int[] cost = new int[n];
        Arrays.fill(cost, Integer.MAX_VALUE);
        cost[src] = 0;
        for (int round = 0; round <= k; round++) {
            // Reading the old prices lets a round add only one flight.
            int[] before = cost.clone();
            for (int[] flight : flights) {
                int from = flight[0], to = flight[1], price = flight[2];
                if (before[from] == Integer.MAX_VALUE) continue;
                cost[to] = Math.min(cost[to], before[from] + price);
            }
        }
        return cost[dst] == Integer.MAX_VALUE ? -1 : cost[dst];
    }
}
