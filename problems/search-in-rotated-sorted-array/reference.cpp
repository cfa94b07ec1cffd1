class Solution {
public:
    int search(vector<int>& nums, int target) {
        int low = 0, high = nums.size() - 1;
        while (low <= high) {
            int middle = low + (high - low) / 2;
            if (nums[middle] == target) return middle;
            // One half is in order, and its ends say whether it can hold
            // the target.
            bool isOnLeft;
            if (nums[low] <= nums[middle]) {
                isOnLeft = nums[low] <= target && target < nums[middle];
            } else {
                isOnLeft = !(nums[middle] < target && target <= nums[high]);
            }
            if (isOnLeft) {
                high = middle - 1;
            } else {
                low = middle + 1;
            }
        }
        return -1;
    }
};
