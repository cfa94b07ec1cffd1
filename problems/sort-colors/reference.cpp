class Solution {
public:
    void sortColors(vector<int>& nums) {
        // 0s lie before low, 1s from there to i, and 2s from high on.
        int low = 0, i = 0, high = nums.size();
        while (i < high) {
            if (nums[i] == 0) {
                swap(nums[i++], nums[low++]);
            } else if (nums[i] == 1) {
                i++;
            } else {
                // The item that arrives is unread, so i stays.
                swap(nums[i], nums[--high]);
            }
        }
    }
};
