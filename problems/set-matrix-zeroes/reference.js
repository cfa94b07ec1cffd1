/**
 * @param {number[][]} matrix
 * @return {void} Changes matrix in place.
 */
function setZeroes(matrix) {
    const rows = matrix.length, columns = matrix[0].length;
    // A 0 at the head of a row or column notes that it must be cleared.
    // The corner speaks for the first row, so the first column needs a
    // flag.
    const clearFirstColumn = matrix.some((row) => row[0] === 0);
    for (let r = 0; r < rows; r++) {
        for (let c = 1; c < columns; c++) {
            if (matrix[r][c] === 0) matrix[r][0] = matrix[0][c] = 0;
        }
    }
    // Bottom up, so that the first row's notes are overwritten last.
    for (let r = rows - 1; r >= 0; r--) {
        for (let c = 1; c < columns; c++) {
            if (matrix[r][0] === 0 || matrix[0][c] === 0) matrix[r][c] = 0;
        }
        if (clearFirstColumn) matrix[r][0] = 0;
    }
}
