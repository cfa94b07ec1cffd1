class Solution {
public:
    int longestPalindrome(string s) {
        array<int, 128> counts{};
        for (char letter : s) counts[letter]++;
        int n = s.size(), length = 0;
        for (int count : counts) length += count / 2 * 2;
        // One letter without a partner can stand in the middle.
        return length < n ? length + 1 : length;
    }
};
