class Solution {
    private char[][] board;
    private boolean[] columns, rising, falling;

    public List<List<String>> solveNQueens(int n) {
        board = new char[n][n];
        for (char[] line : board) Arrays.fill(line, '.');
        columns = new boolean[n];
        rising = new boolean[2 * n];
        falling = new boolean[2 * n];
        List<List<String>> found = new ArrayList<>();
        place(0, found);
        return found;
    }

    private void place(int row, List<List<String>> found) {
        int n = board.length;
        if (row == n) {
            List<String> lines = new ArrayList<>();
            for (char[] line : board) lines.add(new String(line));
            found.add(lines);
            return;
        }
        for (int col = 0; col < n; col++) {
            // Each of these is the same all along one diagonal.
            int up = row + col, down = row - col + n;
            if (columns[col] || rising[up] || falling[down]) continue;
            board[row][col] = 'Q';
            columns[col] = rising[up] = falling[down] = true;
            place(row + 1, found);
            columns[col] = rising[up] = falling[down] = false;
            board[row][col] = '.';
        }
    }
}
