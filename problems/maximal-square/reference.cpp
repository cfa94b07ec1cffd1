class Solution {
public:
    int maximalSquare(vector<vector<char>>& matrix) {
        int columns = matrix[0].size(), largest = 0;
        // side[c + 1] is for the largest square that ends in column c.
        vector<int> above(columns + 1, 0), side(columns + 1, 0);
        for (const auto& row : matrix) {
            for (int c = 0; c < columns; c++) {
                int smallest = min({above[c], above[c + 1], side[c]});
                side[c + 1] = row[c] == '1' ? 1 + smallest : 0;
                largest = max(largest, side[c + 1]);
            }
            swap(above, side);
        }
        return largest * largest;
    }
};
