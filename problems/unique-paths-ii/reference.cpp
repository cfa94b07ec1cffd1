class Solution {
public:
    int uniquePathsWithObstacles(vector<vector<int>>& obstacleGrid) {
        // Until it is updated, routes[c] is the count for the cell above.
        // Unsigned, because cells that cannot reach the end may wrap.
        vector<unsigned> routes(obstacleGrid[0].size(), 0);
        routes[0] = 1;
        for (const auto& row : obstacleGrid) {
            for (size_t c = 0; c < row.size(); c++) {
                if (row[c] == 1) routes[c] = 0;
                else if (c > 0) routes[c] += routes[c - 1];
            }
        }
        return routes.back();
    }
};
