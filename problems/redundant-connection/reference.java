class Solution {
    public int[] findRedundantConnection(int[][] edges) {
        int[] parent = new int[edges.length + 1];
        for (int node = 0; node < parent.length; node++) parent[node] = node;
        for (int[] edge : edges) {
            int rootA = find(parent, edge[0]), rootB = find(parent, edge[1]);
            // Already connected: this is the last edge of the cycle.
            if (rootA == rootB) return edge;
            parent[rootA] = rootB;
        }
        return new int[0];
    }

    private int find(int[] parent, int node) {
        while (parent[node] != node) {
            parent[node] = parent[parent[node]];
            node = parent[node];
        }
        return node;
    }
}
