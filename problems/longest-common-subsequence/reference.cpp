class Solution {
public:
    int longestCommonSubsequence(string text1, string text2) {
        int n = text2.size();
        // common[j] is the answer for the letters of text1 so far and the
        // first j of text2.
        vector<int> common(n + 1);
        for (char letter : text1) {
            int diagonal = 0;
            for (int j = 1; j <= n; j++) {
                int above = common[j];
                if (letter == text2[j - 1]) {
                    common[j] = diagonal + 1;
                } else {
                    common[j] = max(above, common[j - 1]);
                }
                diagonal = above;
            }
        }
        return common[n];
    }
};
