class Solution {
public:
    vector<int> findAnagrams(string s, string p) {
        int n = s.size(), m = p.size();
        array<int, 26> need{}, have{};
        for (char letter : p) need[letter - 'a']++;
        vector<int> starts;
        for (int right = 0; right < n; right++) {
            have[s[right] - 'a']++;
            // The window keeps only the last m letters.
            if (right >= m) have[s[right - m] - 'a']--;
            if (have == need) starts.push_back(right - m + 1);
        }
        return starts;
    }
};
