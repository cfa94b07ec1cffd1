class Solution {
public:
    vector<int> stopsToHelp(int n, vector<vector<int>>& roads,
                            vector<int>& stations) {
        vector<vector<int>> graph(n);
        for (const auto& road : roads) {
            graph[road[0]].push_back(road[1]);
            graph[road[1]].push_back(road[0]);
        }

        vector<int> dist(n, -1);
        queue<int> queue;
        for (int station : stations) {
            dist[station] = 0;
            queue.push(station);
        }
        while (!queue.empty()) {
            int node = queue.front();
            queue.pop();
            for (int next : graph[node]) {
                // The first visit is by a shortest route.
                if (dist[next] == -1) {
                    dist[next] = dist[node] + 1;
                    queue.push(next);
                }
            }
        }
        return dist;
    }
};
