class Solution {
    private static final int[][] STEPS = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

    public int swimInWater(int[][] grid) {
        int n = grid.length, time = 0;
        boolean[][] seen = new boolean[n][n];
        seen[0][0] = true;
        // Every way out of the reached area passes a cell in the heap.
        PriorityQueue<int[]> heap =
            new PriorityQueue<>(Comparator.comparingInt(cell -> cell[0]));
        heap.add(new int[] {grid[0][0], 0, 0});
        while (true) {
            int[] cell = heap.remove();
            int height = cell[0], row = cell[1], column = cell[2];
            time = Math.max(time, height);
            if (row == n - 1 && column == n - 1) return time;
            for (int[] step : STEPS) {
                int r = row + step[0], c = column + step[1];
                if (r < 0 || r >= n || c < 0 || c >= n) continue;
                if (seen[r][c]) continue;
                seen[r][c] = true;
                heap.add(new int[] {grid[r][c], r, c});
            }
        }
    }
}
