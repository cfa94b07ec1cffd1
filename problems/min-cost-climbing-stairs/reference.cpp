class Solution {
public:
    int minCostClimbingStairs(vector<int>& cost) {
        // The least paid before arriving at positions i - 2 and i - 1.
        int twoBack = 0, oneBack = 0;
        for (size_t i = 2; i <= cost.size(); i++) {
            int reach = min(oneBack + cost[i - 1], twoBack + cost[i - 2]);
            twoBack = oneBack;
            oneBack = reach;
        }
        return oneBack;
    }
};
