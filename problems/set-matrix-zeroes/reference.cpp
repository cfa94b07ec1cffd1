class Solution {
public:
    void setZeroes(vector<vector<int>>& matrix) {
        int rows = matrix.size(), columns = matrix[0].size();
        // A 0 at the head of a row or column notes that it must be
        // cleared. The corner speaks for the first row, so the first
        // column needs a flag.
        bool clearFirstColumn = false;
        for (int r = 0; r < rows; r++) {
            if (matrix[r][0] == 0) clearFirstColumn = true;
            for (int c = 1; c < columns; c++) {
                if (matrix[r][c] == 0) matrix[r][0] = matrix[0][c] = 0;
            }
        }
        // Bottom up, so that the first row's notes are overwritten last.
        for (int r = rows - 1; r >= 0; r--) {
            for (int c = 1; c < columns; c++) {
                if (matrix[r][0] == 0 || matrix[0][c] == 0) {
                    matrix[r][c] = 0;
                }
            }
            if (clearFirstColumn) matrix[r][0] = 0;
        }
    }
};
