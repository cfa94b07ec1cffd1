class Solution {
    public int maxProduct(int[] nums) {
        // The extreme products of runs that end here. A negative item
        // swaps their roles.
        int high = 1, low = 1;
        int best = nums[0];
        for (int num : nums) {
            int fromHigh = high * num, fromLow = low * num;
            high = Math.max(num, Math.max(fromHigh, fromLow));
            low = Math.min(num, Math.min(fromHigh, fromLow));
            best = Math.max(best, high);
        }
        return best;
    }
}
