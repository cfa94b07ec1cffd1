class Solution {
public:
    int eraseOverlapIntervals(vector<vector<int>>& intervals) {
        // The interval that ends first leaves the most room for the rest.
        sort(intervals.begin(), intervals.end(),
             [](const auto& a, const auto& b) { return a[1] < b[1]; });
        int freeFrom = INT_MIN, removed = 0;
        for (const auto& interval : intervals) {
            if (interval[0] >= freeFrom) {
                freeFrom = interval[1];
            } else {
                removed++;
            }
        }
        return removed;
    }
};
