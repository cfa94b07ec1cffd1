class Solution {
    public int eraseOverlapIntervals(int[][] intervals) {
        // The interval that ends first leaves the most room for the rest.
        Arrays.sort(intervals, (a, b) -> Integer.compare(a[1], b[1]));
        int freeFrom = Integer.MIN_VALUE, removed = 0;
        for (int[] interval : intervals) {
            if (interval[0] >= freeFrom) {
                freeFrom = interval[1];
            } else {
                removed++;
            }
        }
        return removed;
    }
}
