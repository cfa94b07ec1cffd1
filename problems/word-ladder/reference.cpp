class Solution {
    static string hidden(string word, size_t at) {
        word[at] = '*';
        return word;
    }

public:
    int ladderLength(string beginWord, string endWord,
                     vector<string>& wordList) {
        unordered_map<string, vector<string>> groups;
        for (const string& word : wordList) {
            for (size_t i = 0; i < word.size(); i++) {
                groups[hidden(word, i)].push_back(word);
            }
        }

        unordered_set<string> seen{beginWord};
        vector<string> level{beginWord};
        for (int length = 1; !level.empty(); length++) {
            vector<string> next;
            for (const string& word : level) {
                if (word == endWord) return length;
                for (size_t i = 0; i < word.size(); i++) {
                    auto& group = groups[hidden(word, i)];
                    for (const string& other : group) {
                        if (seen.insert(other).second) next.push_back(other);
                    }
                    group.clear();  // So that each group is read once.
                }
            }
            level.swap(next);
        }
        return 0;
    }
};
