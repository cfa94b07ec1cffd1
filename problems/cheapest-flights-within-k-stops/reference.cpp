class Solution {
public:
    int findCheapestPrice(int n, vector<vector<int>>& flights, int src,
                          int dst, int k) {
        vector<int> cost(n, INT_MAX);
        cost[src] = 0;
        for (int round = 0; round <= k; round++) {
            // Reading the old prices lets a round add only one flight.
            const vector<int> before = cost;
            for (const auto& flight : flights) {
                int from = flight[0], to = flight[1], price = flight[2];
                if (before[from] == INT_MAX) continue;
                cost[to] = min(cost[to], before[from] + price);
            }
        }
        return cost[dst] == INT_MAX ? -1 : cost[dst];
    }
};
