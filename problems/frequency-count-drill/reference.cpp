class Solution {
public:
    int letterTilesToBuy(string tiles, string word) {
        array<int, 26> shortage{};
        for (char letter : word) shortage[letter - 'a']++;
        for (char letter : tiles) shortage[letter - 'a']--;
        int toBuy = 0;
        // A spare tile is no use as another letter, so it counts as 0.
        for (int count : shortage) toBuy += max(count, 0);
        return toBuy;
    }
};
