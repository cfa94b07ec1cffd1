struct TrieNode {
    array<unique_ptr<TrieNode>, 26> children;
    string word;
};

class Solution {
public:
    vector<string> findWords(vector<vector<char>>& board,
                             vector<string>& words) {
        TrieNode root;
        for (const string& word : words) {
            TrieNode* node = &root;
            for (char letter : word) {
                auto& child = node->children[letter - 'a'];
                if (!child) child = make_unique<TrieNode>();
                node = child.get();
            }
            node->word = word;
        }

        int rows = board.size(), columns = board[0].size();
        vector<string> found;
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < columns; c++) {
                explore(board, r, c, &root, found);
            }
        }
        return found;
    }

private:
    void explore(vector<vector<char>>& board, int r, int c,
                 TrieNode* parent, vector<string>& found) {
        int rows = board.size(), columns = board[0].size();
        if (r < 0 || r >= rows || c < 0 || c >= columns) return;
        char letter = board[r][c];
        if (letter == '#') return;
        TrieNode* node = parent->children[letter - 'a'].get();
        if (!node) return;
        if (!node->word.empty()) {
            // Taken out, so that a second trail cannot report it again.
            found.push_back(node->word);
            node->word.clear();
        }
        board[r][c] = '#';
        explore(board, r + 1, c, node, found);
        explore(board, r - 1, c, node, found);
        explore(board, r, c + 1, node, found);
        explore(board, r, c - 1, node, found);
        board[r][c] = letter;
    }
};
