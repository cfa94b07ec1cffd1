class Solution {
    public int heaviestRise(int[] nums) {
        // here is the best sum that ends at the current item.
        int here = nums[0], best = nums[0];
        for (int i = 1; i < nums.length; i++) {
            if (nums[i] > nums[i - 1]) {
                // Start again, or extend.
                here = Math.max(nums[i], here + nums[i]);
            } else {
                here = nums[i];
            }
            best = Math.max(best, here);
        }
        return best;
    }
}
