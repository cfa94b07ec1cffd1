class Solution {
public:
    int heaviestRise(vector<int>& nums) {
        // here is the best sum that ends at the current item.
        int here = nums[0], best = nums[0];
        for (size_t i = 1; i < nums.size(); i++) {
            if (nums[i] > nums[i - 1]) {
                // Start again, or extend.
                here = max(nums[i], here + nums[i]);
            } else {
                here = nums[i];
            }
            best = max(best, here);
        }
        return best;
    }
};
