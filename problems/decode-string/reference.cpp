class Solution {
public:
    string decodeString(string s) {
        string current;
        int count = 0;
        // The text and the count in front of each open bracket.
        stack<pair<string, int>> saved;
        for (char c : s) {
            if (isdigit(c)) {
                count = count * 10 + (c - '0');
            } else if (c == '[') {
                saved.emplace(std::move(current), count);
                current.clear();
                count = 0;
            } else if (c == ']') {
                auto [before, times] = std::move(saved.top());
                saved.pop();
                while (times-- > 0) before += current;
                current = std::move(before);
            } else {
                current += c;
            }
        }
        return current;
    }
};
