class Solution {
    public boolean validTree(int n, int[][] edges) {
        // With n - 1 edges, no cycle means that the graph is connected.
        if (edges.length != n - 1) return false;
        int[] parent = new int[n];
        for (int node = 0; node < n; node++) parent[node] = node;
        for (int[] edge : edges) {
            int a = root(parent, edge[0]), b = root(parent, edge[1]);
            if (a == b) return false;
            parent[a] = b;
        }
        return true;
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
