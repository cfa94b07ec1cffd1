class Solution {
    public int shortestPathBinaryMatrix(int[][] grid) {
        int n = grid.length;
        if (grid[0][0] == 1) return -1;
        // A cell is blocked as it is added, so that it is added once.
        grid[0][0] = 1;
        List<int[]> level = new ArrayList<>();
        level.add(new int[] {0, 0});
        for (int length = 1; !level.isEmpty(); length++) {
            List<int[]> next = new ArrayList<>();
            for (int[] cell : level) {
                int row = cell[0], column = cell[1];
                if (row == n - 1 && column == n - 1) return length;
                for (int r = row - 1; r <= row + 1; r++) {
                    for (int c = column - 1; c <= column + 1; c++) {
                        if (r < 0 || r >= n || c < 0 || c >= n) continue;
                        if (grid[r][c] == 1) continue;
                        grid[r][c] = 1;
                        next.add(new int[] {r, c});
                    }
                }
            }
            level = next;
        }
        return -1;
    }
}
