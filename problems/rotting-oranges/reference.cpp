class Solution {
    static constexpr int steps[4][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

public:
    int orangesRotting(vector<vector<int>>& grid) {
        int rows = grid.size(), columns = grid[0].size(), fresh = 0;
        vector<pair<int, int>> level;
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < columns; c++) {
                if (grid[r][c] == 1) fresh++;
                if (grid[r][c] == 2) level.emplace_back(r, c);
            }
        }

        // `level` holds the oranges that rotted at time `minutes`.
        int minutes = 0;
        while (fresh > 0 && !level.empty()) {
            vector<pair<int, int>> next;
            for (auto [row, column] : level) {
                for (auto [down, right] : steps) {
                    int r = row + down, c = column + right;
                    if (r < 0 || r >= rows || c < 0 || c >= columns) continue;
                    if (grid[r][c] != 1) continue;
                    grid[r][c] = 2;
                    fresh--;
                    next.emplace_back(r, c);
                }
            }
            minutes++;
            level.swap(next);
        }
        return fresh == 0 ? minutes : -1;
    }
};
