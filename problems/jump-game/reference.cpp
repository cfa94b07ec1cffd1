class Solution {
public:
    bool canJump(vector<int>& nums) {
        int n = nums.size();
        // A jump may be cut short, so every index up to here is reachable.
        int reach = 0;
        for (int i = 0; i < n; i++) {
            if (i > reach) return false;
            reach = max(reach, i + nums[i]);
        }
        return true;
    }
};
