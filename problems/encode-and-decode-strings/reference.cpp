class Codec {
public:
    string encode(vector<string>& strs) {
        string encoded;
        for (const string& text : strs) {
            encoded += to_string(text.size()) + '#' + text;
        }
        return encoded;
    }

    vector<string> decode(string s) {
        vector<string> strs;
        size_t start = 0;
        while (start < s.size()) {
            // `start` is always at a length, so the next '#' is not data.
            size_t mark = s.find('#', start);
            size_t length = stoul(s.substr(start, mark - start));
            strs.push_back(s.substr(mark + 1, length));
            start = mark + 1 + length;
        }
        return strs;
    }
};
