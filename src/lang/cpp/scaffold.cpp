class Solution {
public:
    int countPositive(vector<int>& nums) {
        return count_if(nums.begin(), nums.end(), [](int number) { return number > 0; });
    }
};
