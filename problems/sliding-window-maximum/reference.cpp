class Solution {
public:
    vector<int> maxSlidingWindow(vector<int>& nums, int k) {
        int n = nums.size();
        // Indexes whose numbers decrease, so the maximum is at the front.
        deque<int> window;
        vector<int> maximums;
        for (int i = 0; i < n; i++) {
            // An older number that is no larger is never needed again.
            while (!window.empty() && nums[window.back()] <= nums[i]) {
                window.pop_back();
            }
            window.push_back(i);
            if (window.front() == i - k) window.pop_front();
            if (i + 1 >= k) maximums.push_back(nums[window.front()]);
        }
        return maximums;
    }
};
