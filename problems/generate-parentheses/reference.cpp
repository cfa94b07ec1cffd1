class Solution {
public:
    vector<string> generateParenthesis(int n) {
        vector<string> found;
        string path;
        extend(n, 0, 0, path, found);
        return found;
    }

private:
    void extend(int n, int opened, int closed, string& path,
                vector<string>& found) {
        if (closed == n) {
            found.push_back(path);
            return;
        }
        if (opened < n) {
            path.push_back('(');
            extend(n, opened + 1, closed, path, found);
            path.pop_back();
        }
        // A ')' needs an earlier '(' that is still open.
        if (closed < opened) {
            path.push_back(')');
            extend(n, opened, closed + 1, path, found);
            path.pop_back();
        }
    }
};
