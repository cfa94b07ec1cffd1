class Solution {
    public int findTargetSumWays(int[] nums, int target) {
        int total = Arrays.stream(nums).sum();
        if (Math.abs(target) > total || (total - target) % 2 != 0) return 0;
        int minus = (total - target) / 2;
        // ways[sum] counts the subsets, of numbers to negate, with that sum.
        int[] ways = new int[minus + 1];
        ways[0] = 1;
        for (int num : nums) {
            for (int sum = minus; sum >= num; sum--) {
                ways[sum] += ways[sum - num];
            }
        }
        return ways[minus];
    }
}
