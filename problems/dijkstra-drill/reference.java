class Solution {
    public int[] hutCosts(int[] heights, int[][] trails) {
        int n = heights.length;
        List<List<int[]>> graph = new ArrayList<>();
        for (int i = 0; i < n; i++) graph.add(new ArrayList<>());
        for (int[] trail : trails) {
            int a = trail[0], b = trail[1], rise = heights[a] - heights[b];
            graph.get(a).add(new int[] {b, rise * rise});
            graph.get(b).add(new int[] {a, rise * rise});
        }

        int[] dist = new int[n];
        Arrays.fill(dist, Integer.MAX_VALUE);
        dist[0] = 0;
        // A min-heap of {cost, node}.
        PriorityQueue<int[]> heap =
            new PriorityQueue<>((x, y) -> Integer.compare(x[0], y[0]));
        heap.add(new int[] {0, 0});
        while (!heap.isEmpty()) {
            int[] entry = heap.poll();
            int cost = entry[0], node = entry[1];
            // Out of date: a cheaper route was found.
            if (cost > dist[node]) continue;
            for (int[] edge : graph.get(node)) {
                int next = edge[0], weight = edge[1];
                if (cost + weight < dist[next]) {
                    dist[next] = cost + weight;
                    heap.add(new int[] {dist[next], next});
                }
            }
        }
        for (int node = 0; node < n; node++) {
            if (dist[node] == Integer.MAX_VALUE) dist[node] = -1;
        }
        return dist;
    }
}
