class Solution {
    public boolean canPartition(int[] nums) {
        int total = Arrays.stream(nums).sum();
        if (total % 2 == 1) return false;
        int half = total / 2;
        boolean[] possible = new boolean[half + 1];
        possible[0] = true;
        for (int num : nums) {
            // Downwards, so that the smaller sum does not contain num yet.
            for (int sum = half; sum >= num; sum--) {
                possible[sum] |= possible[sum - num];
            }
        }
        return possible[half];
    }
}
