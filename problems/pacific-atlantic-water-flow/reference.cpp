class Solution {
public:
    vector<vector<int>> pacificAtlantic(vector<vector<int>>& heights) {
        int rows = heights.size(), columns = heights[0].size();
        auto pacific = drains(heights, 0, 0);
        auto atlantic = drains(heights, rows - 1, columns - 1);
        vector<vector<int>> both;
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < columns; c++) {
                if (pacific[r][c] && atlantic[r][c]) both.push_back({r, c});
            }
        }
        return both;
    }

private:
    static constexpr int STEPS[4][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

    vector<vector<bool>> drains(const vector<vector<int>>& heights,
                                int shoreRow, int shoreColumn) {
        int rows = heights.size(), columns = heights[0].size();
        vector<vector<bool>> reached(rows, vector<bool>(columns));
        vector<pair<int, int>> pending;
        auto visit = [&](int r, int c) {
            if (reached[r][c]) return;
            reached[r][c] = true;
            pending.push_back({r, c});
        };
        for (int r = 0; r < rows; r++) visit(r, shoreColumn);
        for (int c = 0; c < columns; c++) visit(shoreRow, c);
        while (!pending.empty()) {
            auto [row, column] = pending.back();
            pending.pop_back();
            for (auto [down, right] : STEPS) {
                int r = row + down, c = column + right;
                if (r < 0 || r >= rows || c < 0 || c >= columns) continue;
                // Against the flow, so never downhill.
                if (heights[r][c] >= heights[row][column]) visit(r, c);
            }
        }
        return reached;
    }
};
