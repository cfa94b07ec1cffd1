class Solution {
public:
    vector<int> lowestThirdSums(vector<int>& nums) {
        priority_queue<int> low;
        priority_queue<int, vector<int>, greater<int>> high;
        int total = 0;
        vector<int> sums;
        for (size_t i = 0; i < nums.size(); i++) {
            // Order: only the largest of low crosses to high.
            low.push(nums[i]);
            total += nums[i] - low.top();
            high.push(low.top());
            low.pop();
            // Size: low takes one back if it is too small.
            if (low.size() < (i + 1) / 3) {
                total += high.top();
                low.push(high.top());
                high.pop();
            }
            sums.push_back(total);
        }
        return sums;
    }
};
