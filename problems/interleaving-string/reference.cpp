class Solution {
public:
    bool isInterleave(string s1, string s2, string s3) {
        if (s1.size() + s2.size() != s3.size()) return false;
        // fits[j]: can i letters of s1 and j of s2 build the start of s3?
        vector<bool> fits(s2.size() + 1, false);
        for (size_t i = 0; i <= s1.size(); i++) {
            for (size_t j = 0; j <= s2.size(); j++) {
                bool fromS1 = i && fits[j] && s1[i - 1] == s3[i + j - 1];
                bool fromS2 = j && fits[j - 1] && s2[j - 1] == s3[i + j - 1];
                fits[j] = fromS1 || fromS2 || i + j == 0;
            }
        }
        return fits.back();
    }
};
