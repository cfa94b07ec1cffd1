class Solution {
public:
    bool isValidSudoku(vector<vector<char>>& board) {
        array<unordered_set<char>, 9> rows, columns, boxes;
        for (int r = 0; r < 9; r++) {
            for (int c = 0; c < 9; c++) {
                char digit = board[r][c];
                if (digit == '.') continue;
                // Boxes are numbered 0 to 8, in reading order.
                int b = r / 3 * 3 + c / 3;
                if (!rows[r].insert(digit).second) return false;
                if (!columns[c].insert(digit).second) return false;
                if (!boxes[b].insert(digit).second) return false;
            }
        }
        return true;
    }
};
