class Solution {
public:
    vector<vector<int>> permute(vector<int>& nums) {
        vector<vector<int>> found;
        vector<int> chosen;
        vector<bool> used(nums.size());
        extend(nums, used, chosen, found);
        return found;
    }

private:
    void extend(const vector<int>& nums, vector<bool>& used,
                vector<int>& chosen, vector<vector<int>>& found) {
        if (chosen.size() == nums.size()) {
            found.push_back(chosen);
            return;
        }
        // Order matters, so every call starts from the first number.
        for (size_t i = 0; i < nums.size(); i++) {
            if (used[i]) continue;
            used[i] = true;
            chosen.push_back(nums[i]);
            extend(nums, used, chosen, found);
            chosen.pop_back();
            used[i] = false;
        }
    }
};
