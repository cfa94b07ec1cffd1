class Solution {
public:
    int countGridHilltops(vector<vector<int>>& grid) {
        int rows = grid.size(), columns = grid[0].size();
        int hilltops = 0;
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                if (isHilltop(grid, row, column)) hilltops++;
            }
        }
        return hilltops;
    }

private:
    static constexpr int STEPS[4][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

    bool isHilltop(const vector<vector<int>>& grid, int row, int column) {
        int rows = grid.size(), columns = grid[0].size();
        for (auto [down, right] : STEPS) {
            int r = row + down, c = column + right;
            // Skipped, since any stand-in value could beat a real cell.
            if (r < 0 || r >= rows || c < 0 || c >= columns) continue;
            if (grid[r][c] >= grid[row][column]) return false;
        }
        return true;
    }
};
