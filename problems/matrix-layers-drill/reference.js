/**
 * @param {number[][]} grid
 * @return {number[]}
 */
function ringSums(grid) {
    let top = 0, bottom = grid.length - 1;
    let left = 0, right = grid[0].length - 1;
    const sums = [];
    while (top <= bottom && left <= right) {
        let total = 0;
        for (let c = left; c <= right; c++) {
            total += grid[top][c];
            if (top !== bottom) total += grid[bottom][c];
        }
        // The rows have already taken the corners.
        for (let r = top + 1; r < bottom; r++) {
            total += grid[r][left];
            if (left !== right) total += grid[r][right];
        }
        sums.push(total);
        top++;
        bottom--;
        left++;
        right--;
    }
    return sums;
}
