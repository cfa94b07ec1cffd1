class Solution {
public:
    vector<int> rangeXors(vector<int>& nums, vector<vector<int>>& ranges) {
        // prefix[i] is the XOR of the first i items.
        vector<int> prefix = {0};
        for (int num : nums) prefix.push_back(prefix.back() ^ num);
        vector<int> results;
        for (const auto& range : ranges) {
            int left = range[0], right = range[1];
            // The items before left are in both, so they cancel.
            results.push_back(prefix[right + 1] ^ prefix[left]);
        }
        return results;
    }
};
