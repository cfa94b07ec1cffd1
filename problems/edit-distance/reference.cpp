class Solution {
public:
    int minDistance(string word1, string word2) {
        // above[j] is the answer for i letters of word1 and j of word2.
        vector<int> above(word2.size() + 1), row(word2.size() + 1);
        iota(above.begin(), above.end(), 0);
        for (size_t i = 0; i < word1.size(); i++) {
            row[0] = i + 1;
            for (size_t j = 0; j < word2.size(); j++) {
                // Replace, delete or insert.
                int cheapest = min({above[j], above[j + 1], row[j]});
                row[j + 1] = word1[i] == word2[j] ? above[j] : cheapest + 1;
            }
            swap(above, row);
        }
        return above.back();
    }
};
