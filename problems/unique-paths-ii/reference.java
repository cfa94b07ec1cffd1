class Solution {
    public int uniquePathsWithObstacles(int[][] obstacleGrid) {
        // Until it is updated, routes[c] is the count for the cell above.
        // Only cells that cannot reach the end can wrap.
        int[] routes = new int[obstacleGrid[0].length];
        routes[0] = 1;
        for (int[] row : obstacleGrid) {
            for (int c = 0; c < row.length; c++) {
                if (row[c] == 1) routes[c] = 0;
                else if (c > 0) routes[c] += routes[c - 1];
            }
        }
        return routes[routes.length - 1];
    }
}
