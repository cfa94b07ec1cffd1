class Solution {
public:
    // Sorts nums, and returns how many inversions it had.
    int countInversions(vector<int>& nums) {
        if (nums.size() <= 1) return 0;
        auto mid = nums.begin() + nums.size() / 2;
        vector<int> left(nums.begin(), mid), right(mid, nums.end());
        int count = countInversions(left) + countInversions(right);
        size_t i = 0, j = 0;
        for (int& slot : nums) {
            if (j == right.size() ||
                (i < left.size() && left[i] <= right[j])) {
                slot = left[i++];
            } else {
                // It is smaller than all that still wait in left.
                count += left.size() - i;
                slot = right[j++];
            }
        }
        return count;
    }
};
