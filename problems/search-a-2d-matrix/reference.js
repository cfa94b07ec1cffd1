/**
 * @param {number[][]} matrix
 * @param {number} target
 * @return {boolean}
 */
function searchMatrix(matrix, target) {
    const rows = matrix.length, columns = matrix[0].length;
    // Positions in the cells, read row after row.
    let low = 0, high = rows * columns - 1;
    while (low <= high) {
        const middle = Math.floor((low + high) / 2);
        const row = Math.floor(middle / columns);
        const value = matrix[row][middle % columns];
        if (value === target) return true;
        if (value < target) {
            low = middle + 1;
        } else {
            high = middle - 1;
        }
    }
    return false;
}
