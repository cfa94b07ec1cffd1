class Solution {
public:
    vector<vector<int>> combinationSum(vector<int>& candidates,
                                       int target) {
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
            if (candidates[i] > remaining) continue;
            chosen.push_back(candidates[i]);
            // This candidate may repeat, but earlier ones may not.
            extend(candidates, i, remaining - candidates[i], chosen, found);
            chosen.pop_back();
        }
    }
};
