class Solution {
public:
    vector<int> findMinHeightTrees(int n, vector<vector<int>>& edges) {
        vector<vector<int>> graph(n);
        for (const auto& edge : edges) {
            graph[edge[0]].push_back(edge[1]);
            graph[edge[1]].push_back(edge[0]);
        }
        vector<int> degree(n), leaves;
        for (int node = 0; node < n; node++) {
            degree[node] = graph[node].size();
            if (degree[node] <= 1) leaves.push_back(node);
        }

        // Removing all the leaves does not change the best roots.
        int left = n;
        while (left > 2) {
            left -= leaves.size();
            vector<int> next;
            for (int leaf : leaves) {
                for (int other : graph[leaf]) {
                    if (--degree[other] == 1) next.push_back(other);
                }
            }
            leaves.swap(next);
        }
        return leaves;
    }
};
