const STEPS = [[1, 0], [0, 1], [-1, 0], [0, -1]];

/**
 * @param {number[][]} mat
 * @return {number[][]}
 */
function updateMatrix(mat) {
    const rows = mat.length, columns = mat[0].length;
    const dist = mat.map((cells) => cells.map((cell) => (cell ? -1 : 0)));
    const queue = [];
    for (let r = 0; r < rows; r++) {
        for (let c = 0; c < columns; c++) {
            if (mat[r][c] === 0) queue.push([r, c]);
        }
    }
    // The queue grows as it is read. Cells come in order of distance,
    // so a first value is final.
    for (const [row, column] of queue) {
        for (const [down, right] of STEPS) {
            const r = row + down, c = column + right;
            if (r < 0 || r >= rows || c < 0 || c >= columns) continue;
            if (dist[r][c] !== -1) continue;
            dist[r][c] = dist[row][column] + 1;
            queue.push([r, c]);
        }
    }
    return dist;
}
