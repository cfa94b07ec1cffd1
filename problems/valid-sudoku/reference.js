/**
 * @param {string[][]} board
 * @return {boolean}
 */
function isValidSudoku(board) {
    const nineSets = () => Array.from({ length: 9 }, () => new Set());
    const rows = nineSets(), columns = nineSets(), boxes = nineSets();
    for (let r = 0; r < 9; r++) {
        for (let c = 0; c < 9; c++) {
            const digit = board[r][c];
            if (digit === ".") continue;
            // Boxes are numbered 0 to 8, in reading order.
            const b = Math.floor(r / 3) * 3 + Math.floor(c / 3);
            for (const seen of [rows[r], columns[c], boxes[b]]) {
                if (seen.has(digit)) return false;
                seen.add(digit);
            }
        }
    }
    return true;
}
