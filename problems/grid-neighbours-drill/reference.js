const STEPS = [[1, 0], [0, 1], [-1, 0], [0, -1]];

/**
 * @param {number[][]} grid
 * @return {number}
 */
function countGridHilltops(grid) {
    const rows = grid.length, columns = grid[0].length;

    function isHilltop(row, column) {
        for (const [down, right] of STEPS) {
            const r = row + down, c = column + right;
            // Skipped, since any stand-in value could beat a real cell.
            if (r < 0 || r >= rows || c < 0 || c >= columns) continue;
            if (grid[r][c] >= grid[row][column]) return false;
        }
        return true;
    }

    let hilltops = 0;
    for (let row = 0; row < rows; row++) {
        for (let column = 0; column < columns; column++) {
            if (isHilltop(row, column)) hilltops++;
        }
    }
    return hilltops;
}
