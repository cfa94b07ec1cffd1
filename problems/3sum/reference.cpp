class Solution {
public:
    vector<vector<int>> threeSum(vector<int>& nums) {
        sort(nums.begin(), nums.end());
        int n = nums.size();
        vector<vector<int>> triples;
        for (int first = 0; first < n; first++) {
            // An earlier copy has found every triple with this start.
            if (first > 0 && nums[first] == nums[first - 1]) continue;
            int left = first + 1, right = n - 1;
            while (left < right) {
                int sum = nums[first] + nums[left] + nums[right];
                if (sum < 0) {
                    left++;
                } else if (sum > 0) {
                    right--;
                } else {
                    int middle = nums[left];
                    triples.push_back({nums[first], middle, nums[right]});
                    while (left < right && nums[left] == middle) left++;
                }
            }
        }
        return triples;
    }
};
