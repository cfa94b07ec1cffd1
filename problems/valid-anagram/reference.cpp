class Solution {
public:
    bool isAnagram(string s, string t) {
        // Without its order, a word is just a count of each letter.
        array<int, 26> counts{};
        for (char letter : s) counts[letter - 'a']++;
        for (char letter : t) counts[letter - 'a']--;
        for (int count : counts) {
            if (count != 0) return false;
        }
        return true;
    }
};
