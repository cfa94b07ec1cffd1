class Solution {
public:
    vector<vector<int>> subsets(vector<int>& nums) {
        vector<vector<int>> found;
        vector<int> chosen;
        extend(nums, 0, chosen, found);
        return found;
    }

private:
    void extend(const vector<int>& nums, size_t start, vector<int>& chosen,
                vector<vector<int>>& found) {
        found.push_back(chosen);
        for (size_t i = start; i < nums.size(); i++) {
            chosen.push_back(nums[i]);
            // Only later numbers may follow: one order for each subset.
            extend(nums, i + 1, chosen, found);
            chosen.pop_back();
        }
    }
};
