class Solution {
public:
    int minCostConnectPoints(vector<vector<int>>& points) {
        int n = points.size(), total = 0;
        // Each outside point's cheapest cable to the tree.
        vector<int> cost(n, INT_MAX);
        vector<bool> joined(n);
        cost[0] = 0;
        for (int round = 0; round < n; round++) {
            int best = -1;
            for (int i = 0; i < n; i++) {
                if (!joined[i] && (best < 0 || cost[i] < cost[best])) best = i;
            }
            joined[best] = true;
            total += cost[best];
            for (int i = 0; i < n; i++) {
                int cable = abs(points[i][0] - points[best][0]) +
                            abs(points[i][1] - points[best][1]);
                cost[i] = min(cost[i], cable);
            }
        }
        return total;
    }
};
