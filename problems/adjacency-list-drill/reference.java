class Solution {
    public List<List<Integer>> friendLists(int n, int[][] pairs) {
        // Every node gets its own list, even if it has no edge.
        List<List<Integer>> graph = new ArrayList<>();
        for (int i = 0; i < n; i++) graph.add(new ArrayList<>());
        for (int[] pair : pairs) {
            int a = pair[0], b = pair[1];
            // An undirected edge goes in twice.
            graph.get(a).add(b);
            graph.get(b).add(a);
        }
        return graph;
    }
}
