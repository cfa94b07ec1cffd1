class Solution {
    public int[] stopsToHelp(int n, int[][] roads, int[] stations) {
        List<List<Integer>> graph = new ArrayList<>();
        for (int i = 0; i < n; i++) graph.add(new ArrayList<>());
        for (int[] road : roads) {
            graph.get(road[0]).add(road[1]);
            graph.get(road[1]).add(road[0]);
        }

        int[] dist = new int[n];
        Arrays.fill(dist, -1);
        Queue<Integer> queue = new ArrayDeque<>();
        for (int station : stations) {
            dist[station] = 0;
            queue.add(station);
        }
        while (!queue.isEmpty()) {
            int node = queue.remove();
            for (int next : graph.get(node)) {
                // The first visit is by a shortest route.
                if (dist[next] == -1) {
                    dist[next] = dist[node] + 1;
                    queue.add(next);
                }
            }
        }
        return dist;
    }
}
