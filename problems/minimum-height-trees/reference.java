class Solution {
    public List<Integer> findMinHeightTrees(int n, int[][] edges) {
        List<List<Integer>> graph = new ArrayList<>();
        for (int node = 0; node < n; node++) graph.add(new ArrayList<>());
        for (int[] edge : edges) {
            graph.get(edge[0]).add(edge[1]);
            graph.get(edge[1]).add(edge[0]);
        }
        int[] degree = new int[n];
        List<Integer> leaves = new ArrayList<>();
        for (int node = 0; node < n; node++) {
            degree[node] = graph.get(node).size();
            if (degree[node] <= 1) leaves.add(node);
        }

        // Removing all the leaves does not change the best roots.
        int left = n;
        while (left > 2) {
            left -= leaves.size();
            List<Integer> next = new ArrayList<>();
            for (int leaf : leaves) {
                for (int other : graph.get(leaf)) {
                    if (--degree[other] == 1) next.add(other);
                }
            }
            leaves = next;
        }
        return leaves;
    }
}
