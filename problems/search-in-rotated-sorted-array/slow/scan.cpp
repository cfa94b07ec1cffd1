class Solution {
public:
    int search(vector<int>& nums, int target) {
        auto found = find(nums.begin(), nums.end(), target);
        return found == nums.end() ? -1 : found - nums.begin();
    }
};
