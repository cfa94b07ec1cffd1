class Solution {
    static constexpr int steps[4][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

public:
    void solve(vector<vector<char>>& board) {
        int rows = board.size(), columns = board[0].size();
        // 'S' marks a safe cell: one that is joined to the border.
        vector<pair<int, int>> stack;
        auto save = [&](int r, int c) {
            if (board[r][c] != 'O') return;
            board[r][c] = 'S';
            stack.emplace_back(r, c);
        };
        for (int r = 0; r < rows; r++) {
            save(r, 0);
            save(r, columns - 1);
        }
        for (int c = 0; c < columns; c++) {
            save(0, c);
            save(rows - 1, c);
        }
        while (!stack.empty()) {
            auto [row, column] = stack.back();
            stack.pop_back();
            for (auto [down, right] : steps) {
                int r = row + down, c = column + right;
                if (r < 0 || r >= rows || c < 0 || c >= columns) continue;
                save(r, c);
            }
        }
        for (auto& cells : board) {
            for (char& cell : cells) cell = cell == 'S' ? 'O' : 'X';
        }
    }
};
