class Solution {
    public int countUnevenLineups(int[] heights, int gap) {
        boolean[] used = new boolean[heights.length];
        return finishes(heights, gap, used, new ArrayDeque<>());
    }

    private int finishes(
            int[] heights, int gap, boolean[] used, Deque<Integer> line) {
        if (line.size() == heights.length) return 1;
        int ways = 0;
        for (int i = 0; i < heights.length; i++) {
            if (used[i]) continue;
            boolean fits = line.isEmpty()
                    || Math.abs(heights[i] - line.getLast()) >= gap;
            if (!fits) continue;
            used[i] = true;
            line.addLast(heights[i]);
            ways += finishes(heights, gap, used, line);
            // The next choice must find everything as it was.
            line.removeLast();
            used[i] = false;
        }
        return ways;
    }
}
