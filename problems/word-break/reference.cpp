class Solution {
public:
    bool wordBreak(string s, vector<string>& wordDict) {
        unordered_set<string> words(wordDict.begin(), wordDict.end());
        int n = s.size(), longest = 0;
        for (const string& word : wordDict) {
            longest = max<int>(longest, word.size());
        }
        // splits[end]: can the first `end` letters be cut into words?
        vector<bool> splits(n + 1);
        splits[0] = true;
        for (int end = 1; end <= n; end++) {
            for (int start = max(0, end - longest); start < end; start++) {
                if (!splits[start]) continue;
                if (words.contains(s.substr(start, end - start))) {
                    splits[end] = true;
                    break;
                }
            }
        }
        return splits[n];
    }
};
