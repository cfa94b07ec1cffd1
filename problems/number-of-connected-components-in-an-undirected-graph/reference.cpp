class Solution {
public:
    int countComponents(int n, vector<vector<int>>& edges) {
        vector<int> parent(n);
        iota(parent.begin(), parent.end(), 0);
        int components = n;
        for (const auto& edge : edges) {
            int a = root(parent, edge[0]), b = root(parent, edge[1]);
            if (a != b) {
                parent[a] = b;
                components--;
            }
        }
        return components;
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
