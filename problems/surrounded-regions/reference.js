const STEPS = [[1, 0], [0, 1], [-1, 0], [0, -1]];

/**
 * @param {character[][]} board
 * @return {void} Changes board in place.
 */
function solve(board) {
    const rows = board.length, columns = board[0].length;
    // "S" marks a safe cell: one that is joined to the border.
    const stack = [];
    function save(r, c) {
        if (board[r][c] !== "O") return;
        board[r][c] = "S";
        stack.push([r, c]);
    }
    for (let r = 0; r < rows; r++) {
        save(r, 0);
        save(r, columns - 1);
    }
    for (let c = 0; c < columns; c++) {
        save(0, c);
        save(rows - 1, c);
    }
    while (stack.length > 0) {
        const [row, column] = stack.pop();
        for (const [down, right] of STEPS) {
            const r = row + down, c = column + right;
            if (r < 0 || r >= rows || c < 0 || c >= columns) continue;
            save(r, c);
        }
    }
    for (const cells of board) {
        for (let c = 0; c < columns; c++) {
            cells[c] = cells[c] === "S" ? "O" : "X";
        }
    }
}
