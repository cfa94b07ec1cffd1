const STEPS = [[1, 0], [0, 1], [-1, 0], [0, -1]];

/**
 * @param {number[][]} grid
 * @return {number}
 */
function maxAreaOfIsland(grid) {
    const rows = grid.length, columns = grid[0].length;

    // Turns one island into water, and returns its area.
    function sink(startRow, startColumn) {
        grid[startRow][startColumn] = 0;
        const stack = [[startRow, startColumn]];
        let area = 0;
        while (stack.length > 0) {
            const [row, column] = stack.pop();
            area++;
            for (const [down, right] of STEPS) {
                const r = row + down, c = column + right;
                if (r < 0 || r >= rows || c < 0 || c >= columns) continue;
                if (grid[r][c] === 0) continue;
                grid[r][c] = 0;
                stack.push([r, c]);
            }
        }
        return area;
    }

    let best = 0;
    for (let r = 0; r < rows; r++) {
        for (let c = 0; c < columns; c++) {
            if (grid[r][c] === 1) best = Math.max(best, sink(r, c));
        }
    }
    return best;
}
