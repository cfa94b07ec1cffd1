class Solution {
public:
    vector<vector<string>> partition(string s) {
        vector<vector<string>> found;
        vector<string> pieces;
        extend(s, 0, pieces, found);
        return found;
    }

private:
    void extend(const string& s, int start, vector<string>& pieces,
                vector<vector<string>>& found) {
        int n = s.size();
        if (start == n) {
            found.push_back(pieces);
            return;
        }
        for (int end = start; end < n; end++) {
            // If this piece is no palindrome, a longer one may still be.
            if (!isPalindrome(s, start, end)) continue;
            pieces.push_back(s.substr(start, end - start + 1));
            extend(s, end + 1, pieces, found);
            pieces.pop_back();
        }
    }

    bool isPalindrome(const string& s, int left, int right) {
        while (left < right) {
            if (s[left++] != s[right--]) return false;
        }
        return true;
    }
};
