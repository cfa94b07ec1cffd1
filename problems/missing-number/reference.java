class Solution {
    public int missingNumber(int[] nums) {
        // With the indexes, this covers 0 to n. Each number that is
        // present then cancels.
        int missing = nums.length;
        for (int i = 0; i < nums.length; i++) missing ^= i ^ nums[i];
        return missing;
    }
}
