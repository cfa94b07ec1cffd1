const STEPS = [[1, 0], [0, 1], [-1, 0], [0, -1]];

/**
 * @param {number[][]} grid
 * @return {number}
 */
function orangesRotting(grid) {
    const rows = grid.length, columns = grid[0].length;
    let level = [], fresh = 0;
    for (let r = 0; r < rows; r++) {
        for (let c = 0; c < columns; c++) {
            if (grid[r][c] === 1) fresh++;
            if (grid[r][c] === 2) level.push([r, c]);
        }
    }

    // `level` holds the oranges that rotted at time `minutes`.
    let minutes = 0;
    while (fresh > 0 && level.length > 0) {
        const next = [];
        for (const [row, column] of level) {
            for (const [down, right] of STEPS) {
                const r = row + down, c = column + right;
                if (r < 0 || r >= rows || c < 0 || c >= columns) continue;
                if (grid[r][c] !== 1) continue;
                grid[r][c] = 2;
                fresh--;
                next.push([r, c]);
            }
        }
        minutes++;
        level = next;
    }
    return fresh === 0 ? minutes : -1;
}
