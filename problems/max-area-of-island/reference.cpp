class Solution {
    static constexpr int steps[4][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

    // Turns one island into water, and returns its area.
    int sink(vector<vector<int>>& grid, int startRow, int startColumn) {
        int rows = grid.size(), columns = grid[0].size(), area = 0;
        grid[startRow][startColumn] = 0;
        vector<pair<int, int>> stack{{startRow, startColumn}};
        while (!stack.empty()) {
            auto [row, column] = stack.back();
            stack.pop_back();
            area++;
            for (auto [down, right] : steps) {
                int r = row + down, c = column + right;
                if (r < 0 || r >= rows || c < 0 || c >= columns) continue;
                if (grid[r][c] == 0) continue;
                grid[r][c] = 0;
                stack.emplace_back(r, c);
            }
        }
        return area;
    }

public:
    int maxAreaOfIsland(vector<vector<int>>& grid) {
        int rows = grid.size(), columns = grid[0].size(), best = 0;
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < columns; c++) {
                if (grid[r][c] == 1) best = max(best, sink(grid, r, c));
            }
        }
        return best;
    }
};
