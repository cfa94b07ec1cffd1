class Solution {
public:
    int maxProfit(vector<int>& prices) {
        // The best profit if the day ends with a share, with a sale, or
        // with neither.
        int holding = -prices[0], sold = 0, free = 0;
        for (size_t day = 1; day < prices.size(); day++) {
            int soldToday = holding + prices[day];
            holding = max(holding, free - prices[day]);
            free = max(free, sold);
            sold = soldToday;
        }
        return max(sold, free);
    }
};
