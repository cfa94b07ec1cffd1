class Solution {
public:
    int networkDelayTime(vector<vector<int>>& times, int n, int k) {
        using Pair = pair<int, int>;
        vector<vector<Pair>> graph(n + 1);
        for (const auto& link : times) {
            graph[link[0]].emplace_back(link[1], link[2]);
        }

        vector<bool> reached(n + 1);
        priority_queue<Pair, vector<Pair>, greater<>> heap;
        heap.emplace(0, k);
        int count = 0, last = 0;
        while (!heap.empty()) {
            auto [time, node] = heap.top();
            heap.pop();
            // Only the first arrival at a computer counts.
            if (reached[node]) continue;
            reached[node] = true;
            count++;
            last = time;
            for (auto [next, delay] : graph[node]) {
                heap.emplace(time + delay, next);
            }
        }
        return count == n ? last : -1;
    }
};
