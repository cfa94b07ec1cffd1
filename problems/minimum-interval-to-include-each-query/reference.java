class Solution {
    private record Entry(int size, int right) {}

    public int[] minInterval(int[][] intervals, int[] queries) {
        Arrays.sort(intervals, Comparator.comparingInt(pair -> pair[0]));
        Integer[] order = new Integer[queries.length];
        Arrays.setAll(order, i -> i);
        Arrays.sort(order, Comparator.comparingInt(i -> queries[i]));
        int[] answers = new int[queries.length];
        PriorityQueue<Entry> heap =
                new PriorityQueue<>(Comparator.comparingInt(Entry::size));
        int next = 0;
        for (int i : order) {
            int query = queries[i];
            while (next < intervals.length && intervals[next][0] <= query) {
                int left = intervals[next][0], right = intervals[next][1];
                heap.add(new Entry(right - left + 1, right));
                next++;
            }
            // An interval that has ended is no use to later queries either.
            while (!heap.isEmpty() && heap.peek().right() < query) {
                heap.poll();
            }
            answers[i] = heap.isEmpty() ? -1 : heap.peek().size();
        }
        return answers;
    }
}
