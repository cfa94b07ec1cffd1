class Solution {
public:
    int shortestPathBinaryMatrix(vector<vector<int>>& grid) {
        int n = grid.size();
        if (grid[0][0] == 1) return -1;
        // A cell is blocked as it is added, so that it is added once.
        grid[0][0] = 1;
        vector<pair<int, int>> level{{0, 0}};
        for (int length = 1; !level.empty(); length++) {
            vector<pair<int, int>> next;
            for (auto [row, column] : level) {
                if (row == n - 1 && column == n - 1) return length;
                for (int r = row - 1; r <= row + 1; r++) {
                    for (int c = column - 1; c <= column + 1; c++) {
                        if (r < 0 || r >= n || c < 0 || c >= n) continue;
                        if (grid[r][c] == 1) continue;
                        grid[r][c] = 1;
                        next.emplace_back(r, c);
                    }
                }
            }
            level.swap(next);
        }
        return -1;
    }
};
