/**
 * @param {number[][]} obstacleGrid
 * @return {number}
 */
function uniquePathsWithObstacles(obstacleGrid) {
    // Until it is updated, routes[c] is the count for the cell above.
    const routes = new Array(obstacleGrid[0].length).fill(0);
    routes[0] = 1;
    for (const row of obstacleGrid) {
        for (let c = 0; c < row.length; c++) {
            if (row[c] === 1) routes[c] = 0;
            else if (c > 0) routes[c] += routes[c - 1];
        }
    }
    return routes.at(-1);
}
