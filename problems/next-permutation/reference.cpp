class Solution {
public:
    void nextPermutation(vector<int>& nums) {
        // The suffix from start never rises, so it cannot grow.
        int start = nums.size() - 1;
        while (start > 0 && nums[start - 1] >= nums[start]) start--;
        if (start > 0) {
            int pivot = start - 1, next = nums.size() - 1;
            while (nums[next] <= nums[pivot]) next--;
            swap(nums[pivot], nums[next]);
        }
        // It still never rises, so reversing sorts it.
        reverse(nums.begin() + start, nums.end());
    }
};
