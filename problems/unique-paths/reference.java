class Solution {
    public int uniquePaths(int m, int n) {
        // The top row has one route to each square.
        int[] routes = new int[n];
        Arrays.fill(routes, 1);
        for (int row = 1; row < m; row++) {
            for (int column = 1; column < n; column++) {
                routes[column] += routes[column - 1];
            }
        }
        return routes[n - 1];
    }
}
