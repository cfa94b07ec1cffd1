class Solution {
public:
    int subarraySum(vector<int>& nums, int k) {
        // The empty prefix lets a subarray start at index 0.
        unordered_map<int, int> seen = {{0, 1}};
        int prefix = 0, count = 0;
        for (int num : nums) {
            prefix += num;
            // Looking first keeps a prefix from matching itself.
            auto match = seen.find(prefix - k);
            if (match != seen.end()) count += match->second;
            seen[prefix]++;
        }
        return count;
    }
};
