/**
 * @param {string[][]} board
 * @param {string} word
 * @return {boolean}
 */
function exist(board, word) {
    const rows = board.length, columns = board[0].length;

    function spells(r, c, at) {
        if (at === word.length) return true;
        if (r < 0 || r >= rows || c < 0 || c >= columns) return false;
        if (board[r][c] !== word[at]) return false;
        // Taken for this trail only: the letter goes back afterwards.
        board[r][c] = "#";
        const found =
            spells(r + 1, c, at + 1) ||
            spells(r - 1, c, at + 1) ||
            spells(r, c + 1, at + 1) ||
            spells(r, c - 1, at + 1);
        board[r][c] = word[at];
        return found;
    }

    for (let r = 0; r < rows; r++) {
        for (let c = 0; c < columns; c++) {
            if (spells(r, c, 0)) return true;
        }
    }
    return false;
}
