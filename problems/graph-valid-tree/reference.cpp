class Solution {
public:
    bool validTree(int n, vector<vector<int>>& edges) {
        // With n - 1 edges, no cycle means that the graph is connected.
        if (ssize(edges) != n - 1) return false;
        vector<int> parent(n);
        iota(parent.begin(), parent.end(), 0);
        for (const auto& edge : edges) {
            int a = root(parent, edge[0]), b = root(parent, edge[1]);
            if (a == b) return false;
            parent[a] = b;
        }
        return true;
    }

private:
    int root(vector<int>& parent, int node) {
        while (parent[node] != node) {
            // Skipping a generation halves the path for the next search.
            parent[node] = parent[parent[node]];
            node = parent[node];
        }
        return node;
    }
};
