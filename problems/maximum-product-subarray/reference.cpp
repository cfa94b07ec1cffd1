class Solution {
public:
    int maxProduct(vector<int>& nums) {
        // The extreme products of runs that end here. A negative item
        // swaps their roles.
        int high = 1, low = 1;
        int best = nums[0];
        for (int num : nums) {
            int fromHigh = high * num, fromLow = low * num;
            high = max({num, fromHigh, fromLow});
            low = min({num, fromHigh, fromLow});
            best = max(best, high);
        }
        return best;
    }
};
