class Solution {
    static constexpr int steps[4][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

public:
    vector<vector<int>> updateMatrix(vector<vector<int>>& mat) {
        int rows = mat.size(), columns = mat[0].size();
        vector<vector<int>> dist(rows, vector<int>(columns, -1));
        queue<pair<int, int>> cells;
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < columns; c++) {
                if (mat[r][c] != 0) continue;
                dist[r][c] = 0;
                cells.emplace(r, c);
            }
        }
        // Cells leave in order of distance, so a first value is final.
        while (!cells.empty()) {
            auto [row, column] = cells.front();
            cells.pop();
            for (auto [down, right] : steps) {
                int r = row + down, c = column + right;
                if (r < 0 || r >= rows || c < 0 || c >= columns) continue;
                if (dist[r][c] != -1) continue;
                dist[r][c] = dist[row][column] + 1;
                cells.emplace(r, c);
            }
        }
        return dist;
    }
};
