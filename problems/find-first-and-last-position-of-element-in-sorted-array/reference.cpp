class Solution {
public:
    vector<int> searchRange(vector<int>& nums, int target) {
        int first = lowerBound(nums, target);
        int after = lowerBound(nums, target + 1);
        if (first == after) return {-1, -1};
        return {first, after - 1};
    }

private:
    // The first index whose item is at least value, or the length.
    int lowerBound(const vector<int>& nums, int value) {
        int low = 0, high = nums.size();
        while (low < high) {
            int middle = low + (high - low) / 2;
            if (nums[middle] < value) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
};
