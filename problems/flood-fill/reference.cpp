class Solution {
    static constexpr int steps[4][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

public:
    vector<vector<int>> floodFill(vector<vector<int>>& image, int sr, int sc,
                                  int color) {
        int rows = image.size(), columns = image[0].size();
        int old = image[sr][sc];
        // The new colour is the visited mark, so it must differ.
        if (old == color) return image;
        image[sr][sc] = color;
        vector<pair<int, int>> stack{{sr, sc}};
        while (!stack.empty()) {
            auto [row, column] = stack.back();
            stack.pop_back();
            for (auto [down, right] : steps) {
                int r = row + down, c = column + right;
                if (r < 0 || r >= rows || c < 0 || c >= columns) continue;
                if (image[r][c] != old) continue;
                image[r][c] = color;
                stack.emplace_back(r, c);
            }
        }
        return image;
    }
};
