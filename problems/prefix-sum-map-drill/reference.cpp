class Solution {
public:
    int longestBreakEven(vector<int>& changes) {
        // For each total, how many items were read when it first appeared.
        unordered_map<int, int> first{{0, 0}};
        int n = changes.size(), total = 0, best = 0;
        for (int end = 1; end <= n; end++) {
            total += changes[end - 1];
            if (first.count(total)) {
                best = max(best, end - first[total]);
            } else {
                first[total] = end;
            }
        }
        return best;
    }
};
