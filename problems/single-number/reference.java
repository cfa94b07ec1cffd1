class Solution {
    public int singleNumber(int[] nums) {
        int single = 0;
        // The two copies of a value cancel.
        for (int num : nums) single ^= num;
        return single;
    }
}
