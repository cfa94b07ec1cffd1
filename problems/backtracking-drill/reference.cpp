class Solution {
public:
    int countUnevenLineups(vector<int>& heights, int gap) {
        vector<bool> used(heights.size());
        vector<int> line;
        return finishes(heights, gap, used, line);
    }

private:
    int finishes(const vector<int>& heights, int gap, vector<bool>& used,
                 vector<int>& line) {
        if (line.size() == heights.size()) return 1;
        int ways = 0;
        for (size_t i = 0; i < heights.size(); i++) {
            if (used[i]) continue;
            if (!line.empty() && abs(heights[i] - line.back()) < gap) {
                continue;
            }
            used[i] = true;
            line.push_back(heights[i]);
            ways += finishes(heights, gap, used, line);
            // The next choice must find everything as it was.
            line.pop_back();
            used[i] = false;
        }
        return ways;
    }
};
