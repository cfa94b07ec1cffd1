class Solution {
    public int maxSubArray(int[] nums) {
        // The largest sum of a run that ends at the latest item.
        int ending = 0;
        int best = nums[0];
        for (int num : nums) {
            ending = Math.max(num, ending + num);
            best = Math.max(best, ending);
        }
        return best;
    }
}
