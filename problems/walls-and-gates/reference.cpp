class Solution {
    static constexpr int steps[4][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

public:
    void wallsAndGates(vector<vector<int>>& rooms) {
        int rows = rooms.size(), columns = rooms[0].size();
        queue<pair<int, int>> cells;
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < columns; c++) {
                if (rooms[r][c] == 0) cells.emplace(r, c);
            }
        }
        // Cells leave in order of distance, so a first value is final.
        while (!cells.empty()) {
            auto [row, column] = cells.front();
            cells.pop();
            for (auto [down, right] : steps) {
                int r = row + down, c = column + right;
                if (r < 0 || r >= rows || c < 0 || c >= columns) continue;
                if (rooms[r][c] != INT_MAX) continue;
                rooms[r][c] = rooms[row][column] + 1;
                cells.emplace(r, c);
            }
        }
    }
};
