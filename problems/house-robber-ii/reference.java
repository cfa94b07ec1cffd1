class Solution {
    public int rob(int[] nums) {
        int n = nums.length;
        if (n == 1) return nums[0];
        // One end or the other is left alone, and the rest is a row.
        return Math.max(robRow(nums, 1, n), robRow(nums, 0, n - 1));
    }

    private int robRow(int[] nums, int start, int end) {
        int earlier = 0, best = 0;
        for (int i = start; i < end; i++) {
            int next = Math.max(best, earlier + nums[i]);
            earlier = best;
            best = next;
        }
        return best;
    }
}
