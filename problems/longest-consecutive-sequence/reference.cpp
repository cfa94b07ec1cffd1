class Solution {
public:
    int longestConsecutive(vector<int>& nums) {
        unordered_set<int> present(nums.begin(), nums.end());
        int longest = 0;
        for (int start : present) {
            // Walking only from a run's start visits each number once.
            if (present.contains(start - 1)) continue;
            int end = start;
            while (present.contains(end)) end++;
            longest = max(longest, end - start);
        }
        return longest;
    }
};
