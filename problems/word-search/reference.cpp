class Solution {
public:
    bool exist(vector<vector<char>>& board, string word) {
        int rows = board.size(), columns = board[0].size();
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < columns; c++) {
                if (spells(board, word, r, c, 0)) return true;
            }
        }
        return false;
    }

private:
    bool spells(vector<vector<char>>& board, const string& word, int r,
                int c, size_t at) {
        if (at == word.size()) return true;
        int rows = board.size(), columns = board[0].size();
        if (r < 0 || r >= rows || c < 0 || c >= columns) return false;
        if (board[r][c] != word[at]) return false;
        // Taken for this trail only: the letter goes back afterwards.
        board[r][c] = '#';
        bool found = spells(board, word, r + 1, c, at + 1) ||
                     spells(board, word, r - 1, c, at + 1) ||
                     spells(board, word, r, c + 1, at + 1) ||
                     spells(board, word, r, c - 1, at + 1);
        board[r][c] = word[at];
        return found;
    }
};
