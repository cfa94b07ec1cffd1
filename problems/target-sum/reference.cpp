class Solution {
public:
    int findTargetSumWays(vector<int>& nums, int target) {
        int total = accumulate(nums.begin(), nums.end(), 0);
        if (abs(target) > total || (total - target) % 2 != 0) return 0;
        int minus = (total - target) / 2;
        // ways[sum] counts the subsets, of numbers to negate, with that sum.
        vector<int> ways(minus + 1, 0);
        ways[0] = 1;
        for (int num : nums) {
            for (int sum = minus; sum >= num; sum--) {
                ways[sum] += ways[sum - num];
            }
        }
        return ways[minus];
    }
};
