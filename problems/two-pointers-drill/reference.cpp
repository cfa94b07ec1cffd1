class Solution {
public:
    long long pairsWithinGiftBudget(vector<int>& prices, int budget) {
        int left = 0, right = prices.size() - 1;
        long long pairs = 0;
        while (left < right) {
            if (prices[left] + prices[right] <= budget) {
                // The left item also fits with everything between them.
                pairs += right - left;
                left++;
            } else {
                right--;
            }
        }
        return pairs;
    }
};
