class Solution {
public:
    int maxCoins(vector<int>& nums) {
        int n = nums.size() + 2;
        vector<int> row(n, 1);
        copy(nums.begin(), nums.end(), row.begin() + 1);
        // best[left][right] bursts everything strictly between the two.
        vector<vector<int>> best(n, vector<int>(n, 0));
        for (int width = 2; width < n; width++) {
            for (int left = 0; left + width < n; left++) {
                int right = left + width;
                for (int last = left + 1; last < right; last++) {
                    int sides = best[left][last] + best[last][right];
                    int coins = row[left] * row[last] * row[right];
                    best[left][right] = max(best[left][right], sides + coins);
                }
            }
        }
        return best[0][n - 1];
    }
};
