class Solution {
    public int[][] merge(int[][] intervals) {
        // In order of start, only the last merged interval can still grow.
        Arrays.sort(intervals, (a, b) -> Integer.compare(a[0], b[0]));
        Deque<int[]> merged = new ArrayDeque<>();
        for (int[] interval : intervals) {
            int[] last = merged.peekLast();
            if (last != null && interval[0] <= last[1]) {
                last[1] = Math.max(last[1], interval[1]);
            } else {
                merged.addLast(interval);
            }
        }
        return merged.toArray(new int[0][]);
    }
}
