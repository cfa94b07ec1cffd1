class Solution {
public:
    bool canPartition(vector<int>& nums) {
        int total = accumulate(nums.begin(), nums.end(), 0);
        if (total % 2 == 1) return false;
        int half = total / 2;
        vector<char> possible(half + 1, false);
        possible[0] = true;
        for (int num : nums) {
            // Downwards, so that the smaller sum does not contain num yet.
            for (int sum = half; sum >= num; sum--) {
                possible[sum] |= possible[sum - num];
            }
        }
        return possible[half];
    }
};
