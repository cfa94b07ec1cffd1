class Solution {
public:
    vector<int> pricesWithinEachBudget(vector<int>& prices,
                                       vector<int>& budgets) {
        vector<int> counts;
        for (int budget : budgets) {
            counts.push_back(countWithin(prices, budget));
        }
        return counts;
    }

private:
    int countWithin(const vector<int>& prices, int budget) {
        // Prices before low are affordable; those from high on are not.
        int low = 0, high = prices.size();
        while (low < high) {
            int middle = low + (high - low) / 2;
            if (prices[middle] <= budget) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
};
