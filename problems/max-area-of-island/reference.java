class Solution {
    private static final int[][] STEPS = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

    public int maxAreaOfIsland(int[][] grid) {
        int best = 0;
        for (int r = 0; r < grid.length; r++) {
            for (int c = 0; c < grid[0].length; c++) {
                if (grid[r][c] == 1) best = Math.max(best, sink(grid, r, c));
            }
        }
        return best;
    }

    // Turns one island into water, and returns its area.
    private int sink(int[][] grid, int row, int column) {
        int rows = grid.length, columns = grid[0].length, area = 0;
        grid[row][column] = 0;
        Deque<int[]> stack = new ArrayDeque<>();
        stack.push(new int[] {row, column});
        while (!stack.isEmpty()) {
            int[] cell = stack.pop();
            area++;
            for (int[] step : STEPS) {
                int r = cell[0] + step[0], c = cell[1] + step[1];
                if (r < 0 || r >= rows || c < 0 || c >= columns) continue;
                if (grid[r][c] == 0) continue;
                grid[r][c] = 0;
                stack.push(new int[] {r, c});
            }
        }
        return area;
    }
}
