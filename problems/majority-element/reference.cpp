class Solution {
public:
    int majorityElement(vector<int>& nums) {
        int candidate = nums[0], votes = 0;
        for (int num : nums) {
            if (votes == 0) candidate = num;
            // Two different numbers cancel, and the majority outlasts all.
            votes += num == candidate ? 1 : -1;
        }
        return candidate;
    }
};
