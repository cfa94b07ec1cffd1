class Solution {
public:
    int uniquePaths(int m, int n) {
        // The top row has one route to each square.
        vector<int> routes(n, 1);
        for (int row = 1; row < m; row++) {
            for (int column = 1; column < n; column++) {
                routes[column] += routes[column - 1];
            }
        }
        return routes[n - 1];
    }
};
