class Solution {
    private static final int[][] STEPS = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

    public void wallsAndGates(int[][] rooms) {
        int rows = rooms.length, columns = rooms[0].length;
        Queue<int[]> queue = new ArrayDeque<>();
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < columns; c++) {
                if (rooms[r][c] == 0) queue.add(new int[] {r, c});
            }
        }
        // Cells leave in order of distance, so a first value is final.
        while (!queue.isEmpty()) {
            int[] cell = queue.remove();
            for (int[] step : STEPS) {
                int r = cell[0] + step[0], c = cell[1] + step[1];
                if (r < 0 || r >= rows || c < 0 || c >= columns) continue;
                if (rooms[r][c] != Integer.MAX_VALUE) continue;
                rooms[r][c] = rooms[cell[0]][cell[1]] + 1;
                queue.add(new int[] {r, c});
            }
        }
    }
}
