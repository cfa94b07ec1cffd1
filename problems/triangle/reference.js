/**
 * @param {number[][]} triangle
 * @return {number}
 */
function minimumTotal(triangle) {
    // total[i] is the best path down from index i of the row below.
    const total = new Array(triangle.length + 1).fill(0);
    for (let r = triangle.length - 1; r >= 0; r--) {
        for (let i = 0; i <= r; i++) {
            total[i] = triangle[r][i] + Math.min(total[i], total[i + 1]);
        }
    }
    return total[0];
}
