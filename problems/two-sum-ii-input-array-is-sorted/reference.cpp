class Solution {
public:
    vector<int> twoSum(vector<int>& numbers, int target) {
        int left = 0, right = numbers.size() - 1;
        while (left < right) {
            int sum = numbers[left] + numbers[right];
            if (sum == target) return {left + 1, right + 1};
            if (sum < target) {
                // Too small even with the largest partner that is left.
                left++;
            } else {
                right--;
            }
        }
        return {};
    }
};
