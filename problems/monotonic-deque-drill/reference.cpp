class Solution {
public:
    int cheapestCrossing(vector<int>& tolls, int reach) {
        int n = tolls.size();
        vector<int> cost = tolls;
        // Indexes whose costs rise, so the minimum is at the front.
        deque<int> window;
        for (int i = 0; i < n; i++) {
            if (i > 0) cost[i] += cost[window.front()];
            // An older stone that is no cheaper is never needed again.
            while (!window.empty() && cost[window.back()] >= cost[i]) {
                window.pop_back();
            }
            window.push_back(i);
            // Drop the front if it cannot reach stone i + 1.
            if (window.front() + reach <= i) window.pop_front();
        }
        return cost[n - 1];
    }
};
