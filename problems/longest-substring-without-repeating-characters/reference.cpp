class Solution {
public:
    int lengthOfLongestSubstring(string s) {
        int n = s.size();
        unordered_map<char, int> lastSeen;
        int left = 0, longest = 0;
        for (int right = 0; right < n; right++) {
            if (lastSeen.contains(s[right])) {
                // A copy behind the window must not pull it back.
                left = max(left, lastSeen[s[right]] + 1);
            }
            lastSeen[s[right]] = right;
            longest = max(longest, right - left + 1);
        }
        return longest;
    }
};
