class Solution {
public:
    string minWindow(string s, string t) {
        // Copies of each letter that the window lacks; negative for a
        // surplus.
        array<int, 128> need{};
        for (char letter : t) need[letter]++;
        int n = s.size(), missing = t.size();
        int left = 0, bestStart = 0, bestLength = INT_MAX;
        for (int right = 0; right < n; right++) {
            if (need[s[right]] > 0) missing--;
            need[s[right]]--;
            while (missing == 0) {
                // Bounds only: copying each window could take O(n^2).
                if (right - left + 1 < bestLength) {
                    bestStart = left;
                    bestLength = right - left + 1;
                }
                need[s[left]]++;
                if (need[s[left]] > 0) missing++;
                left++;
            }
        }
        return bestLength == INT_MAX ? "" : s.substr(bestStart, bestLength);
    }
};
