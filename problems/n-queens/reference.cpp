class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        vector<vector<string>> found;
        vector<string> board(n, string(n, '.'));
        vector<bool> columns(n), rising(2 * n), falling(2 * n);
        function<void(int)> place = [&](int row) {
            if (row == n) {
                found.push_back(board);
                return;
            }
            for (int col = 0; col < n; col++) {
                // Each of these is the same all along one diagonal.
                int up = row + col, down = row - col + n;
                if (columns[col] || rising[up] || falling[down]) continue;
                board[row][col] = 'Q';
                columns[col] = rising[up] = falling[down] = true;
                place(row + 1);
                columns[col] = rising[up] = falling[down] = false;
                board[row][col] = '.';
            }
        };
        place(0);
        return found;
    }
};
