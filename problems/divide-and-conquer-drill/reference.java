class Solution {
    // Sorts nums, and returns how many inversions it had.
    public int countInversions(int[] nums) {
        if (nums.length <= 1) return 0;
        int mid = nums.length / 2;
        int[] left = Arrays.copyOfRange(nums, 0, mid);
        int[] right = Arrays.copyOfRange(nums, mid, nums.length);
        int count = countInversions(left) + countInversions(right);
        int i = 0, j = 0;
        for (int k = 0; k < nums.length; k++) {
            if (j == right.length
                    || (i < left.length && left[i] <= right[j])) {
                nums[k] = left[i++];
            } else {
                // It is smaller than all that still wait in left.
                count += left.length - i;
                nums[k] = right[j++];
            }
        }
        return count;
    }
}
