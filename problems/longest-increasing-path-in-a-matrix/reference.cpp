class Solution {
public:
    int longestIncreasingPath(vector<vector<int>>& matrix) {
        rows = matrix.size();
        columns = matrix[0].size();
        // 0 means that the cell has not been solved yet.
        memo.assign(rows, vector<int>(columns, 0));
        int answer = 0;
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < columns; c++) {
                answer = max(answer, longest(matrix, r, c));
            }
        }
        return answer;
    }

private:
    static constexpr int moves[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    int rows, columns;
    vector<vector<int>> memo;

    int longest(const vector<vector<int>>& matrix, int r, int c) {
        if (memo[r][c] > 0) return memo[r][c];
        int best = 0;
        for (auto [dr, dc] : moves) {
            int nr = r + dr, nc = c + dc;
            bool inside = nr >= 0 && nr < rows && nc >= 0 && nc < columns;
            if (inside && matrix[nr][nc] > matrix[r][c]) {
                best = max(best, longest(matrix, nr, nc));
            }
        }
        return memo[r][c] = best + 1;
    }
};
