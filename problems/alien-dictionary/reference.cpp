class Solution {
public:
    string alienOrder(vector<string>& words) {
        unordered_map<char, vector<char>> later;
        // For each letter, how many rules still hold it back.
        unordered_map<char, int> waiting;
        for (const string& word : words) {
            for (char letter : word) waiting[letter] = 0;
        }
        for (size_t i = 1; i < words.size(); i++) {
            const string& first = words[i - 1];
            const string& second = words[i];
            size_t shared = min(first.size(), second.size());
            // Only the first difference says anything.
            size_t at = 0;
            while (at < shared && first[at] == second[at]) at++;
            if (at < shared) {
                later[first[at]].push_back(second[at]);
                waiting[second[at]]++;
            } else if (first.size() > second.size()) {
                return "";
            }
        }

        string order;
        for (auto [letter, count] : waiting) {
            if (count == 0) order += letter;
        }
        // The order is also the queue: it grows as it is read.
        for (size_t i = 0; i < order.size(); i++) {
            for (char next : later[order[i]]) {
                if (--waiting[next] == 0) order += next;
            }
        }
        return order.size() == waiting.size() ? order : "";
    }
};
