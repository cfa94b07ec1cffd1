class Solution {
    public void nextPermutation(int[] nums) {
        // The suffix from start never rises, so it cannot grow.
        int end = nums.length - 1, start = end;
        while (start > 0 && nums[start - 1] >= nums[start]) start--;
        if (start > 0) {
            int pivot = start - 1, next = end;
            while (nums[next] <= nums[pivot]) next--;
            swap(nums, pivot, next);
        }
        // It still never rises, so reversing sorts it.
        while (start < end) swap(nums, start++, end--);
    }

    private void swap(int[] nums, int a, int b) {
        int value = nums[a];
        nums[a] = nums[b];
        nums[b] = value;
    }
}
