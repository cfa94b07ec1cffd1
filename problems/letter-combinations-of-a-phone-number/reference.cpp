class Solution {
public:
    vector<string> letterCombinations(string digits) {
        vector<string> found;
        string word;
        if (!digits.empty()) extend(digits, word, found);
        return found;
    }

private:
    static constexpr string_view keys[] = {"abc", "def",  "ghi", "jkl",
                                           "mno", "pqrs", "tuv", "wxyz"};

    // The word has one letter for each digit so far.
    void extend(const string& digits, string& word, vector<string>& found) {
        if (word.size() == digits.size()) {
            found.push_back(word);
            return;
        }
        for (char letter : keys[digits[word.size()] - '2']) {
            word.push_back(letter);
            extend(digits, word, found);
            word.pop_back();
        }
    }
};
