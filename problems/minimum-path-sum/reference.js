/**
 * @param {number[][]} grid
 * @return {number}
 */
function minPathSum(grid) {
    const columns = grid[0].length;
    // total[c + 1] is the cheapest way to column c. The only way in is
    // above the first cell.
    const total = new Array(columns + 1).fill(Infinity);
    total[1] = 0;
    for (const row of grid) {
        for (let c = 0; c < columns; c++) {
            total[c + 1] = row[c] + Math.min(total[c], total[c + 1]);
        }
    }
    return total[columns];
}
