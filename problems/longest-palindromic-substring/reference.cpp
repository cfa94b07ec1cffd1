class Solution {
public:
    string longestPalindrome(string s) {
        int n = s.size();
        int bestStart = 0, bestLength = 0;
        for (int middle = 0; middle < n; middle++) {
            // The middle is this character, or the gap after it.
            for (int gap = 0; gap <= 1; gap++) {
                int left = middle, right = middle + gap;
                while (left >= 0 && right < n && s[left] == s[right]) {
                    left--;
                    right++;
                }
                // Both ends have gone one step too far.
                int length = right - left - 1;
                if (length > bestLength) {
                    bestStart = left + 1;
                    bestLength = length;
                }
            }
        }
        return s.substr(bestStart, bestLength);
    }
};
