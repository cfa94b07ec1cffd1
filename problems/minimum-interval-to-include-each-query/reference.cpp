class Solution {
public:
    vector<int> minInterval(vector<vector<int>>& intervals,
                            vector<int>& queries) {
        sort(intervals.begin(), intervals.end());
        vector<int> order(queries.size());
        iota(order.begin(), order.end(), 0);
        sort(order.begin(), order.end(),
             [&](int a, int b) { return queries[a] < queries[b]; });
        vector<int> answers(queries.size(), -1);
        using Entry = pair<int, int>;  // Size, then right end.
        priority_queue<Entry, vector<Entry>, greater<>> heap;
        size_t next = 0;
        for (int i : order) {
            int query = queries[i];
            while (next < intervals.size() && intervals[next][0] <= query) {
                int left = intervals[next][0], right = intervals[next][1];
                heap.emplace(right - left + 1, right);
                next++;
            }
            // An interval that has ended is no use to later queries either.
            while (!heap.empty() && heap.top().second < query) heap.pop();
            if (!heap.empty()) answers[i] = heap.top().first;
        }
        return answers;
    }
};
