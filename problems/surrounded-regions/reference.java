class Solution {
    private static final int[][] STEPS = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

    public void solve(char[][] board) {
        int rows = board.length, columns = board[0].length;
        Deque<int[]> stack = new ArrayDeque<>();
        for (int r = 0; r < rows; r++) {
            save(board, stack, r, 0);
            save(board, stack, r, columns - 1);
        }
        for (int c = 0; c < columns; c++) {
            save(board, stack, 0, c);
            save(board, stack, rows - 1, c);
        }
        while (!stack.isEmpty()) {
            int[] cell = stack.pop();
            for (int[] step : STEPS) {
                int r = cell[0] + step[0], c = cell[1] + step[1];
                if (r < 0 || r >= rows || c < 0 || c >= columns) continue;
                save(board, stack, r, c);
            }
        }
        for (char[] cells : board) {
            for (int c = 0; c < columns; c++) {
                cells[c] = cells[c] == 'S' ? 'O' : 'X';
            }
        }
    }

    // 'S' marks a safe cell: one that is joined to the border.
    private void save(char[][] board, Deque<int[]> stack, int r, int c) {
        if (board[r][c] != 'O') return;
        board[r][c] = 'S';
        stack.push(new int[] {r, c});
    }
}
