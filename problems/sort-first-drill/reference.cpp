class Solution {
public:
    int tightestGapBetweenItems(vector<int>& nums) {
        // Once sorted, the closest two items are neighbours.
        sort(nums.begin(), nums.end());
        int tightest = INT_MAX;
        for (size_t i = 1; i < nums.size(); i++) {
            tightest = min(tightest, nums[i] - nums[i - 1]);
        }
        return tightest;
    }
};
