class Solution {
public:
    vector<vector<int>> combinationSum2(vector<int>& candidates,
                                        int target) {
        sort(candidates.begin(), candidates.end());
        vector<vector<int>> found;
        vector<int> chosen;
        extend(candidates, 0, target, chosen, found);
        return found;
    }

private:
    void extend(const vector<int>& candidates, size_t start, int remaining,
                vector<int>& chosen, vector<vector<int>>& found) {
        if (remaining == 0) {
            found.push_back(chosen);
            return;
        }
        for (size_t i = start; i < candidates.size(); i++) {
            int number = candidates[i];
            if (number > remaining) break;
            // This value has already been tried in this place.
            if (i > start && number == candidates[i - 1]) continue;
            chosen.push_back(number);
            extend(candidates, i + 1, remaining - number, chosen, found);
            chosen.pop_back();
        }
    }
};
