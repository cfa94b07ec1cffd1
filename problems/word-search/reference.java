class Solution {
    public boolean exist(char[][] board, String word) {
        for (int r = 0; r < board.length; r++) {
            for (int c = 0; c < board[0].length; c++) {
                if (spells(board, word, r, c, 0)) return true;
            }
        }
        return false;
    }

    private boolean spells(
            char[][] board, String word, int r, int c, int at) {
        if (at == word.length()) return true;
        int rows = board.length, columns = board[0].length;
        if (r < 0 || r >= rows || c < 0 || c >= columns) return false;
        if (board[r][c] != word.charAt(at)) return false;
        // Taken for this trail only: the letter goes back afterwards.
        board[r][c] = '#';
        boolean found = spells(board, word, r + 1, c, at + 1)
                || spells(board, word, r - 1, c, at + 1)
                || spells(board, word, r, c + 1, at + 1)
                || spells(board, word, r, c - 1, at + 1);
        board[r][c] = word.charAt(at);
        return found;
    }
}
