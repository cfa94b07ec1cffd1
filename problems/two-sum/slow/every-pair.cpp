class Solution {
public:
    vector<int> twoSum(vector<int>& nums, int target) {
        int count = nums.size();
        for (int first = 0; first < count; first++) {
            for (int second = first + 1; second < count; second++) {
                if (nums[first] + nums[second] == target) {
                    return {first, second};
                }
            }
        }
        return {};
    }
};
