class Solution {
public:
    vector<int> twoSum(vector<int>& nums, int target) {
        int n = nums.size();
        unordered_map<int, int> positions;
        for (int i = 0; i < n; i++) {
            // Looking first keeps a number from pairing with itself.
            int partner = target - nums[i];
            if (positions.contains(partner)) return {positions[partner], i};
            positions[nums[i]] = i;
        }
        return {};
    }
};
