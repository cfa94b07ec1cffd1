class Solution {
public:
    vector<int> ringSums(vector<vector<int>>& grid) {
        int top = 0, bottom = grid.size() - 1;
        int left = 0, right = grid[0].size() - 1;
        vector<int> sums;
        while (top <= bottom && left <= right) {
            int total = 0;
            for (int c = left; c <= right; c++) {
                total += grid[top][c];
                if (top != bottom) total += grid[bottom][c];
            }
            // The rows have already taken the corners.
            for (int r = top + 1; r < bottom; r++) {
                total += grid[r][left];
                if (left != right) total += grid[r][right];
            }
            sums.push_back(total);
            top++;
            bottom--;
            left++;
            right--;
        }
        return sums;
    }
};
