class Solution {
public:
    bool checkInclusion(string s1, string s2) {
        int m = s1.size(), n = s2.size();
        array<int, 26> need{}, have{};
        for (char letter : s1) need[letter - 'a']++;
        for (int right = 0; right < n; right++) {
            have[s2[right] - 'a']++;
            // The window keeps only the last m letters.
            if (right >= m) have[s2[right - m] - 'a']--;
            if (have == need) return true;
        }
        return false;
    }
};
