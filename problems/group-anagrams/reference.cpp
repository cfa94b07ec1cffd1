class Solution {
public:
    vector<vector<string>> groupAnagrams(vector<string>& strs) {
        unordered_map<string, vector<string>> groups;
        for (const string& word : strs) {
            // Only anagrams share their letter counts. A string can be
            // hashed, and a count of up to 100 fits in a char.
            string counts(26, 0);
            for (char letter : word) counts[letter - 'a']++;
            groups[counts].push_back(word);
        }
        vector<vector<string>> result;
        for (auto& [counts, group] : groups) {
            result.push_back(std::move(group));
        }
        return result;
    }
};
