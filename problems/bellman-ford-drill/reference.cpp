class Solution {
public:
    vector<int> lowestCosts(int n, vector<vector<int>>& roads,
                            vector<int>& costs) {
        const int INF = 1'000'000'000;
        vector<int> dist(n, INF);
        dist[0] = 0;
        for (int round = 0; round < n; round++) {
            // Reading from a copy adds at most one edge in each round.
            vector<int> before = dist;
            for (size_t i = 0; i < roads.size(); i++) {
                int a = roads[i][0], b = roads[i][1];
                if (before[a] != INF) {
                    dist[b] = min(dist[b], before[a] + costs[i]);
                }
            }
            if (dist == before) return dist;
        }
        // Round n still lowered a cost: there is a negative cycle.
        return {};
    }
};
