/**
 * @param {number} m
 * @param {number} n
 * @return {number}
 */
function uniquePaths(m, n) {
    // The top row has one route to each square.
    const routes = new Array(n).fill(1);
    for (let row = 1; row < m; row++) {
        for (let column = 1; column < n; column++) {
            routes[column] += routes[column - 1];
        }
    }
    return routes[n - 1];
}
