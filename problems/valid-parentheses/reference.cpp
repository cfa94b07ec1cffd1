class Solution {
public:
    bool isValid(string s) {
        // The closers still owed, with the most urgent on top.
        stack<char> owed;
        for (char bracket : s) {
            if (bracket == '(') {
                owed.push(')');
            } else if (bracket == '[') {
                owed.push(']');
            } else if (bracket == '{') {
                owed.push('}');
            } else if (!owed.empty() && owed.top() == bracket) {
                owed.pop();
            } else {
                return false;
            }
        }
        return owed.empty();
    }
};
