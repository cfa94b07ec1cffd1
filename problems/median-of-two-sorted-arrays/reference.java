class Solution {
    public double findMedianSortedArrays(int[] a, int[] b) {
        int m = a.length, n = b.length;
        if (m > n) return findMedianSortedArrays(b, a);
        // The smaller half takes i items from a, and half - i from b.
        int half = (m + n + 1) / 2;
        int low = 0, high = m;
        while (low < high) {
            int i = (low + high) / 2;
            if (a[i] < b[half - i - 1]) {
                low = i + 1;
            } else {
                high = i;
            }
        }
        int i = low, j = half - low;
        int left = Math.max(item(a, i - 1), item(b, j - 1));
        if ((m + n) % 2 == 1) return left;
        int right = Math.min(item(a, i), item(b, j));
        return (left + right) / 2.0;
    }

    private int item(int[] nums, int index) {
        if (index < 0) return Integer.MIN_VALUE;
        return index < nums.length ? nums[index] : Integer.MAX_VALUE;
    }
}
