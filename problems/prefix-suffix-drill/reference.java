class Solution {
    public int[] cutGaps(int[] nums) {
        int n = nums.length;
        // prefix[i] describes the first i items, and suffix[i] the rest.
        int[] prefix = new int[n + 1], suffix = new int[n + 1];
        prefix[0] = Integer.MIN_VALUE;
        suffix[n] = Integer.MAX_VALUE;
        for (int i = 0; i < n; i++) {
            prefix[i + 1] = Math.max(prefix[i], nums[i]);
        }
        for (int i = n - 1; i >= 0; i--) {
            suffix[i] = Math.min(suffix[i + 1], nums[i]);
        }
        int[] gaps = new int[n - 1];
        for (int i = 1; i < n; i++) gaps[i - 1] = prefix[i] - suffix[i];
        return gaps;
    }
}
