class Solution {
    public int[] searchRange(int[] nums, int target) {
        int first = lowerBound(nums, target);
        int after = lowerBound(nums, target + 1);
        if (first == after) return new int[] {-1, -1};
        return new int[] {first, after - 1};
    }

    // The first index whose item is at least value, or the length.
    private int lowerBound(int[] nums, int value) {
        int low = 0, high = nums.length;
        while (low < high) {
            int middle = low + (high - low) / 2;
            if (nums[middle] < value) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
