/**
 * @param {number[][]} grid
 * @return {number}
 */
function shortestPathBinaryMatrix(grid) {
    const n = grid.length;
    if (grid[0][0] === 1) return -1;
    // A cell is blocked as it is added, so that it is added once.
    grid[0][0] = 1;
    let level = [[0, 0]];
    for (let length = 1; level.length > 0; length++) {
        const next = [];
        for (const [row, column] of level) {
            if (row === n - 1 && column === n - 1) return length;
            for (let r = row - 1; r <= row + 1; r++) {
                for (let c = column - 1; c <= column + 1; c++) {
                    if (r < 0 || r >= n || c < 0 || c >= n) continue;
                    if (grid[r][c] === 1) continue;
                    grid[r][c] = 1;
                    next.push([r, c]);
                }
            }
        }
        level = next;
    }
    return -1;
}
