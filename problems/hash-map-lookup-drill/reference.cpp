class Solution {
public:
    int closestRepeatDistance(vector<int>& nums) {
        int n = nums.size();
        unordered_map<int, int> latest;
        int closest = INT_MAX;
        for (int i = 0; i < n; i++) {
            if (latest.contains(nums[i])) {
                closest = min(closest, i - latest[nums[i]]);
            }
            // Overwrite: for what follows, the latest copy is the closest.
            latest[nums[i]] = i;
        }
        return closest == INT_MAX ? -1 : closest;
    }
};
