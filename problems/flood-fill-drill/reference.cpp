class Solution {
public:
    int countReached(int n, vector<vector<int>>& roads, int start) {
        vector<vector<int>> graph(n);
        for (const auto& road : roads) graph[road[0]].push_back(road[1]);

        vector<bool> seen(n);
        seen[start] = true;
        vector<int> stack = {start};
        int count = 0;
        while (!stack.empty()) {
            int node = stack.back();
            stack.pop_back();
            count++;
            for (int next : graph[node]) {
                // Mark when you push, so that no node is pushed twice.
                if (!seen[next]) {
                    seen[next] = true;
                    stack.push_back(next);
                }
            }
        }
        return count;
    }
};
