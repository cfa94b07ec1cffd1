class Solution {
public:
    vector<int> findRedundantConnection(vector<vector<int>>& edges) {
        vector<int> parent(edges.size() + 1);
        iota(parent.begin(), parent.end(), 0);
        auto find = [&](int node) {
            while (parent[node] != node) {
                parent[node] = parent[parent[node]];
                node = parent[node];
            }
            return node;
        };
        for (const auto& edge : edges) {
            int rootA = find(edge[0]), rootB = find(edge[1]);
            // Already connected: this is the last edge of the cycle.
            if (rootA == rootB) return edge;
            parent[rootA] = rootB;
        }
        return {};
    }
};
