class Solution {
public:
    int numDistinct(string s, string t) {
        // ways[j] counts the ways to spell the first j letters of t.
        // Unsigned, because counts that the answer does not use may wrap.
        vector<unsigned> ways(t.size() + 1, 0);
        ways[0] = 1;
        for (char letter : s) {
            // Right to left, so that ways[j] has not used this letter yet.
            for (int j = t.size() - 1; j >= 0; j--) {
                if (letter == t[j]) ways[j + 1] += ways[j];
            }
        }
        return ways.back();
    }
};
