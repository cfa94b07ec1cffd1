class Solution {
public:
    vector<int> hutCosts(vector<int>& heights,
                         vector<vector<int>>& trails) {
        vector<vector<pair<int, int>>> graph(heights.size());
        for (const auto& trail : trails) {
            int a = trail[0], b = trail[1], rise = heights[a] - heights[b];
            graph[a].push_back({b, rise * rise});
            graph[b].push_back({a, rise * rise});
        }

        vector<int> dist(heights.size(), INT_MAX);
        dist[0] = 0;
        // greater<> makes it a min-heap of (cost, node).
        using Entry = pair<int, int>;
        priority_queue<Entry, vector<Entry>, greater<>> heap;
        heap.push({0, 0});
        while (!heap.empty()) {
            auto [cost, node] = heap.top();
            heap.pop();
            // Out of date: a cheaper route was found.
            if (cost > dist[node]) continue;
            for (auto [next, weight] : graph[node]) {
                if (cost + weight < dist[next]) {
                    dist[next] = cost + weight;
                    heap.push({dist[next], next});
                }
            }
        }
        replace(dist.begin(), dist.end(), INT_MAX, -1);
        return dist;
    }
};
