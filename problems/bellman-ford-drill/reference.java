class Solution {
    private static final int INF = 1_000_000_000;

    public int[] lowestCosts(int n, int[][] roads, int[] costs) {
        int[] dist = new int[n];
        Arrays.fill(dist, INF);
        dist[0] = 0;
        for (int round = 0; round < n; round++) {
            // Reading from a copy adds at most one edge in each round.
            int[] before = dist.clone();
            for (int i = 0; i < roads.length; i++) {
                int a = roads[i][0], b = roads[i][1];
                if (before[a] != INF) {
                    dist[b] = Math.min(dist[b], before[a] + costs[i]);
                }
            }
            if (Arrays.equals(dist, before)) return dist;
        }
        // Round n still lowered a cost: there is a negative cycle.
        return new int[0];
    }
}
