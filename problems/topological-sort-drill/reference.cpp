class Solution {
public:
    vector<int> earliestDays(int n, vector<vector<int>>& rules) {
        vector<vector<int>> graph(n);
        vector<int> indegree(n);
        for (const auto& rule : rules) {
            graph[rule[0]].push_back(rule[1]);
            indegree[rule[1]]++;
        }

        // A node on a cycle, or behind one, never joins the queue.
        vector<int> day(n, -1);
        queue<int> queue;
        for (int node = 0; node < n; node++) {
            if (indegree[node] == 0) {
                day[node] = 0;
                queue.push(node);
            }
        }
        while (!queue.empty()) {
            int node = queue.front();
            queue.pop();
            for (int next : graph[node]) {
                if (--indegree[next] == 0) {
                    day[next] = day[node] + 1;
                    queue.push(next);
                }
            }
        }
        return day;
    }
};
