class Solution {
public:
    int minimumTotal(vector<vector<int>>& triangle) {
        // total[i] is the best path down from index i of the row below.
        vector<int> total(triangle.size() + 1, 0);
        for (int r = triangle.size() - 1; r >= 0; r--) {
            for (int i = 0; i <= r; i++) {
                total[i] = triangle[r][i] + min(total[i], total[i + 1]);
            }
        }
        return total[0];
    }
};
