class Solution {
public:
    int characterReplacement(string s, int k) {
        int n = s.size();
        array<int, 26> counts{};
        int left = 0, highest = 0;
        for (int right = 0; right < n; right++) {
            counts[s[right] - 'A']++;
            // Only a record count can give a longer answer, so `highest`
            // never falls.
            highest = max(highest, counts[s[right] - 'A']);
            if (right - left + 1 > highest + k) {
                counts[s[left] - 'A']--;
                left++;
            }
        }
        // The window never shrinks, so it ends at the best length.
        return n - left;
    }
};
