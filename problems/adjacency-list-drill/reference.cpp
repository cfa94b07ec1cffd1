class Solution {
public:
    vector<vector<int>> friendLists(int n, vector<vector<int>>& pairs) {
        // Every node gets its own list, even if it has no edge.
        vector<vector<int>> graph(n);
        for (const auto& edge : pairs) {
            int a = edge[0], b = edge[1];
            // An undirected edge goes in twice.
            graph[a].push_back(b);
            graph[b].push_back(a);
        }
        return graph;
    }
};
