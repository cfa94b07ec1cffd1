class Solution {
public:
    int minPathSum(vector<vector<int>>& grid) {
        int columns = grid[0].size();
        // total[c + 1] is the cheapest way to column c. The only way in
        // is above the first cell.
        vector<int> total(columns + 1, INT_MAX);
        total[1] = 0;
        for (const auto& row : grid) {
            for (int c = 0; c < columns; c++) {
                total[c + 1] = row[c] + min(total[c], total[c + 1]);
            }
        }
        return total[columns];
    }
};
