class Solution {
public:
    vector<vector<int>> insert(vector<vector<int>>& intervals,
                               vector<int>& newInterval) {
        int n = intervals.size(), i = 0;
        int start = newInterval[0], end = newInterval[1];
        vector<vector<int>> result;
        while (i < n && intervals[i][1] < start) {
            result.push_back(intervals[i++]);
        }
        // Neither wholly before nor wholly after, so these are absorbed.
        while (i < n && intervals[i][0] <= end) {
            start = min(start, intervals[i][0]);
            end = max(end, intervals[i][1]);
            i++;
        }
        result.push_back({start, end});
        while (i < n) result.push_back(intervals[i++]);
        return result;
    }
};
