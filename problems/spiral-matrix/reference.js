/**
 * @param {number[][]} matrix
 * @return {number[]}
 */
function spiralOrder(matrix) {
    // The bounds of the cells that are still to be visited.
    let top = 0, bottom = matrix.length - 1;
    let left = 0, right = matrix[0].length - 1;
    const order = [];
    while (top <= bottom && left <= right) {
        for (let c = left; c <= right; c++) order.push(matrix[top][c]);
        top++;
        for (let r = top; r <= bottom; r++) order.push(matrix[r][right]);
        right--;
        // A last single row or column has no way back.
        if (top > bottom || left > right) break;
        for (let c = right; c >= left; c--) order.push(matrix[bottom][c]);
        bottom--;
        for (let r = bottom; r >= top; r--) order.push(matrix[r][left]);
        left++;
    }
    return order;
}
