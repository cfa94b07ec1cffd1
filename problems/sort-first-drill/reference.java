class Solution {
    public int tightestGapBetweenItems(int[] nums) {
        // Once sorted, the closest two items are neighbours.
        Arrays.sort(nums);
        int tightest = Integer.MAX_VALUE;
        for (int i = 1; i < nums.length; i++) {
            tightest = Math.min(tightest, nums[i] - nums[i - 1]);
        }
        return tightest;
    }
}
