class Solution {
    public int[] earliestDays(int n, int[][] rules) {
        List<List<Integer>> graph = new ArrayList<>();
        for (int i = 0; i < n; i++) graph.add(new ArrayList<>());
        int[] indegree = new int[n];
        for (int[] rule : rules) {
            graph.get(rule[0]).add(rule[1]);
            indegree[rule[1]]++;
        }

        // A node on a cycle, or behind one, never joins the queue.
        int[] day = new int[n];
        Arrays.fill(day, -1);
        Queue<Integer> queue = new ArrayDeque<>();
        for (int node = 0; node < n; node++) {
            if (indegree[node] == 0) {
                day[node] = 0;
                queue.add(node);
            }
        }
        while (!queue.isEmpty()) {
            int node = queue.remove();
            for (int next : graph.get(node)) {
                if (--indegree[next] == 0) {
                    day[next] = day[node] + 1;
                    queue.add(next);
                }
            }
        }
        return day;
    }
}
