class Solution {
    public int countReached(int n, int[][] roads, int start) {
        List<List<Integer>> graph = new ArrayList<>();
        for (int i = 0; i < n; i++) graph.add(new ArrayList<>());
        for (int[] road : roads) graph.get(road[0]).add(road[1]);

        boolean[] seen = new boolean[n];
        seen[start] = true;
        Deque<Integer> stack = new ArrayDeque<>();
        stack.push(start);
        int count = 0;
        while (!stack.isEmpty()) {
            int node = stack.pop();
            count++;
            for (int next : graph.get(node)) {
                // Mark when you push, so that no node is pushed twice.
                if (!seen[next]) {
                    seen[next] = true;
                    stack.push(next);
                }
            }
        }
        return count;
    }
}
