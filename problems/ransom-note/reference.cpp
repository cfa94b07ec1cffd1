class Solution {
public:
    bool canConstruct(string ransomNote, string magazine) {
        // The unused copies of each letter.
        array<int, 26> stock{};
        for (char letter : magazine) stock[letter - 'a']++;
        for (char letter : ransomNote) {
            if (stock[letter - 'a'] == 0) return false;
            stock[letter - 'a']--;
        }
        return true;
    }
};
