class Solution {
    public int[] rangeXors(int[] nums, int[][] ranges) {
        // prefix[i] is the XOR of the first i items.
        int[] prefix = new int[nums.length + 1];
        for (int i = 0; i < nums.length; i++) {
            prefix[i + 1] = prefix[i] ^ nums[i];
        }
        int[] results = new int[ranges.length];
        for (int i = 0; i < ranges.length; i++) {
            int left = ranges[i][0], right = ranges[i][1];
            // The items before left are in both, so they cancel.
            results[i] = prefix[right + 1] ^ prefix[left];
        }
        return results;
    }
}
