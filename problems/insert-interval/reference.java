class Solution {
    public int[][] insert(int[][] intervals, int[] newInterval) {
        int n = intervals.length, i = 0;
        int start = newInterval[0], end = newInterval[1];
        List<int[]> result = new ArrayList<>();
        while (i < n && intervals[i][1] < start) result.add(intervals[i++]);
        // Neither wholly before nor wholly after, so these are absorbed.
        while (i < n && intervals[i][0] <= end) {
            start = Math.min(start, intervals[i][0]);
            end = Math.max(end, intervals[i][1]);
            i++;
        }
        result.add(new int[] {start, end});
        while (i < n) result.add(intervals[i++]);
        return result.toArray(new int[0][]);
    }
}
