class Solution {
    public int minStartValue(int[] nums) {
        // Starting lowest at 0 keeps the answer at 1 or more.
        int total = 0, lowest = 0;
        for (int num : nums) {
            total += num;
            lowest = Math.min(lowest, total);
        }
        return 1 - lowest;
    }
}
