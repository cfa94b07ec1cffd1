class Solution {
public:
    bool isMatch(string s, string p) {
        int m = s.size(), n = p.size();
        // matches[i][j] is for the first i letters and the first j symbols.
        vector<vector<bool>> matches(m + 1, vector<bool>(n + 1, false));
        matches[0][0] = true;
        for (int i = 0; i <= m; i++) {
            for (int j = 1; j <= n; j++) {
                bool isStar = p[j - 1] == '*';
                char symbol = isStar ? p[j - 2] : p[j - 1];
                bool fits = i > 0 && (symbol == '.' || symbol == s[i - 1]);
                // A star takes nothing, or takes one letter and stays.
                matches[i][j] = isStar
                    ? matches[i][j - 2] || (fits && matches[i - 1][j])
                    : fits && matches[i - 1][j - 1];
            }
        }
        return matches[m][n];
    }
};
