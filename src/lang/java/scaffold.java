class Solution {
    public int countPositive(int[] nums) {
        return (int) Arrays.stream(nums).filter(number -> number > 0).count();
    }
}
