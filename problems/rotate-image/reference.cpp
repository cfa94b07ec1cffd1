class Solution {
public:
    void rotate(vector<vector<int>>& matrix) {
        int n = matrix.size();
        // Two reflections make a turn: top to bottom, then across the
        // main diagonal.
        reverse(matrix.begin(), matrix.end());
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < r; c++) swap(matrix[r][c], matrix[c][r]);
        }
    }
};
