class Solution {
public:
    int missingNumber(vector<int>& nums) {
        int n = nums.size();
        // With the indexes, this covers 0 to n. Each number that is
        // present then cancels.
        int missing = n;
        for (int i = 0; i < n; i++) missing ^= i ^ nums[i];
        return missing;
    }
};
