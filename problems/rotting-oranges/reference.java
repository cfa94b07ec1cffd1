class Solution {
    private static final int[][] STEPS = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

    public int orangesRotting(int[][] grid) {
        int rows = grid.length, columns = grid[0].length, fresh = 0;
        List<int[]> level = new ArrayList<>();
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < columns; c++) {
                if (grid[r][c] == 1) fresh++;
                if (grid[r][c] == 2) level.add(new int[] {r, c});
            }
        }

        // `level` holds the oranges that rotted at time `minutes`.
        int minutes = 0;
        while (fresh > 0 && !level.isEmpty()) {
            List<int[]> next = new ArrayList<>();
            for (int[] cell : level) {
                for (int[] step : STEPS) {
                    int r = cell[0] + step[0], c = cell[1] + step[1];
                    if (r < 0 || r >= rows || c < 0 || c >= columns) continue;
                    if (grid[r][c] != 1) continue;
                    grid[r][c] = 2;
                    fresh--;
                    next.add(new int[] {r, c});
                }
            }
            minutes++;
            level = next;
        }
        return fresh == 0 ? minutes : -1;
    }
}
