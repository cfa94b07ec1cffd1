/**
 * @param {number} n
 * @return {string[][]}
 */
function solveNQueens(n) {
    const found = [];
    const board = Array.from({ length: n }, () => new Array(n).fill("."));
    const columns = new Array(n).fill(false);
    const rising = new Array(2 * n).fill(false);
    const falling = new Array(2 * n).fill(false);

    function place(row) {
        if (row === n) {
            found.push(board.map((line) => line.join("")));
            return;
        }
        for (let col = 0; col < n; col++) {
            // Each of these is the same all along one diagonal.
            const up = row + col;
            const down = row - col + n;
            if (columns[col] || rising[up] || falling[down]) continue;
            board[row][col] = "Q";
            columns[col] = rising[up] = falling[down] = true;
            place(row + 1);
            columns[col] = rising[up] = falling[down] = false;
            board[row][col] = ".";
        }
    }

    place(0);
    return found;
}
