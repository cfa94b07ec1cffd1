class Solution {
    public void sortColors(int[] nums) {
        // 0s lie before low, 1s from there to i, and 2s from high on.
        int low = 0, i = 0, high = nums.length;
        while (i < high) {
            if (nums[i] == 0) {
                swap(nums, i++, low++);
            } else if (nums[i] == 1) {
                i++;
            } else {
                // The item that arrives is unread, so i stays.
                swap(nums, i, --high);
            }
        }
    }

    private void swap(int[] nums, int a, int b) {
        int value = nums[a];
        nums[a] = nums[b];
        nums[b] = value;
    }
}
