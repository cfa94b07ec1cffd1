/**
 * @param {number[][]} matrix
 * @return {void} Changes matrix in place.
 */
function rotate(matrix) {
    // Two reflections make a turn: top to bottom, then across the main
    // diagonal.
    matrix.reverse();
    for (let r = 0; r < matrix.length; r++) {
        for (let c = 0; c < r; c++) {
            [matrix[r][c], matrix[c][r]] = [matrix[c][r], matrix[r][c]];
        }
    }
}
