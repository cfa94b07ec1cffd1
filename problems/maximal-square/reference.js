/**
 * @param {character[][]} matrix
 * @return {number}
 */
function maximalSquare(matrix) {
    const columns = matrix[0].length;
    let above = new Array(columns + 1).fill(0);
    let largest = 0;
    for (const row of matrix) {
        // side[c + 1] is for the largest square that ends in column c.
        const side = new Array(columns + 1).fill(0);
        for (let c = 0; c < columns; c++) {
            if (row[c] === "1") {
                side[c + 1] = 1 + Math.min(above[c], above[c + 1], side[c]);
                largest = Math.max(largest, side[c + 1]);
            }
        }
        above = side;
    }
    return largest * largest;
}
