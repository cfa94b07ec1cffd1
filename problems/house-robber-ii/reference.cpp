class Solution {
public:
    int rob(vector<int>& nums) {
        int n = nums.size();
        if (n == 1) return nums[0];
        // One end or the other is left alone, and the rest is a row.
        return max(robRow(nums, 1, n), robRow(nums, 0, n - 1));
    }

private:
    int robRow(const vector<int>& nums, int start, int end) {
        int earlier = 0, best = 0;
        for (int i = start; i < end; i++) {
            int next = max(best, earlier + nums[i]);
            earlier = best;
            best = next;
        }
        return best;
    }
};
