class Solution {
public:
    vector<int> cutGaps(vector<int>& nums) {
        int n = nums.size();
        // prefix[i] describes the first i items, and suffix[i] the rest.
        vector<int> prefix(n + 1, INT_MIN), suffix(n + 1, INT_MAX);
        for (int i = 0; i < n; i++) {
            prefix[i + 1] = max(prefix[i], nums[i]);
        }
        for (int i = n - 1; i >= 0; i--) {
            suffix[i] = min(suffix[i + 1], nums[i]);
        }
        vector<int> gaps;
        for (int i = 1; i < n; i++) gaps.push_back(prefix[i] - suffix[i]);
        return gaps;
    }
};
