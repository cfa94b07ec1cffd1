class Solution {
public:
    vector<int> topKFrequent(vector<int>& nums, int k) {
        int n = nums.size();
        unordered_map<int, int> counts;
        for (int num : nums) counts[num]++;
        // No count exceeds n, so counts can be indexes and need no sort.
        vector<vector<int>> buckets(n + 1);
        for (auto [num, count] : counts) buckets[count].push_back(num);
        vector<int> commonest;
        for (int count = n; count > 0; count--) {
            for (int num : buckets[count]) commonest.push_back(num);
        }
        commonest.resize(k);
        return commonest;
    }
};
