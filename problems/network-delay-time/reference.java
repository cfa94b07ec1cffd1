class Solution {
    public int networkDelayTime(int[][] times, int n, int k) {
        List<List<int[]>> graph = new ArrayList<>();
        for (int node = 0; node <= n; node++) graph.add(new ArrayList<>());
        for (int[] link : times) graph.get(link[0]).add(link);

        Set<Integer> reached = new HashSet<>();
        PriorityQueue<int[]> heap =
            new PriorityQueue<>(Comparator.comparingInt(entry -> entry[0]));
        heap.add(new int[] {0, k});
        int last = 0;
        while (!heap.isEmpty()) {
            int[] entry = heap.remove();
            int time = entry[0], node = entry[1];
            // Only the first arrival at a computer counts.
            if (!reached.add(node)) continue;
            last = time;
            for (int[] link : graph.get(node)) {
                heap.add(new int[] {time + link[2], link[1]});
            }
        }
        return reached.size() == n ? last : -1;
    }
}
