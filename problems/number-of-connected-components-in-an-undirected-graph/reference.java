class Solution {
    public int countComponents(int n, int[][] edges) {
        int[] parent = new int[n];
        for (int node = 0; node < n; node++) parent[node] = node;
        int components = n;
        for (int[] edge : edges) {
            int a = root(parent, edge[0]), b = root(parent, edge[1]);
            if (a != b) {
                parent[a] = b;
                components--;
            }
        }
        return components;
    }

    private int root(int[] parent, int node) {
        while (parent[node] != node) {
            // Skipping a generation halves the path for the next search.
            parent[node] = parent[parent[node]];
            node = parent[node];
        }
        return node;
    }
}
