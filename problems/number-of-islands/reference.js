const STEPS = [[1, 0], [0, 1], [-1, 0], [0, -1]];

/**
 * @param {string[][]} grid
 * @return {number}
 */
function numIslands(grid) {
    const rows = grid.length, columns = grid[0].length;

    function sink(startRow, startColumn) {
        grid[startRow][startColumn] = "0";
        const stack = [[startRow, startColumn]];
        while (stack.length > 0) {
            const [row, column] = stack.pop();
            for (const [down, right] of STEPS) {
                const r = row + down, c = column + right;
                if (r < 0 || r >= rows || c < 0 || c >= columns) continue;
                if (grid[r][c] !== "1") continue;
                // Sunk as it is pushed, so that no cell is pushed twice.
                grid[r][c] = "0";
                stack.push([r, c]);
            }
        }
    }

    let islands = 0;
    for (let row = 0; row < rows; row++) {
        for (let column = 0; column < columns; column++) {
            if (grid[row][column] === "1") {
                islands++;
                sink(row, column);
            }
        }
    }
    return islands;
}
