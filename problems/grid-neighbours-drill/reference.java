class Solution {
    private static final int[][] STEPS = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

    public int countGridHilltops(int[][] grid) {
        int hilltops = 0;
        for (int row = 0; row < grid.length; row++) {
            for (int column = 0; column < grid[0].length; column++) {
                if (isHilltop(grid, row, column)) hilltops++;
            }
        }
        return hilltops;
    }

    private boolean isHilltop(int[][] grid, int row, int column) {
        int rows = grid.length, columns = grid[0].length;
        for (int[] step : STEPS) {
            int r = row + step[0], c = column + step[1];
            // Skipped, since any stand-in value could beat a real cell.
            if (r < 0 || r >= rows || c < 0 || c >= columns) continue;
            if (grid[r][c] >= grid[row][column]) return false;
        }
        return true;
    }
}
