class Solution {
public:
    int jobScheduling(vector<int>& startTime, vector<int>& endTime,
                      vector<int>& profit) {
        vector<array<int, 3>> jobs;
        for (size_t i = 0; i < profit.size(); i++) {
            jobs.push_back({endTime[i], startTime[i], profit[i]});
        }
        sort(jobs.begin(), jobs.end());
        // best[i] is the largest profit from the i jobs that end first.
        vector<int> best = {0}, ends;
        for (auto [end, start, pay] : jobs) {
            auto later = upper_bound(ends.begin(), ends.end(), start);
            int before = later - ends.begin();
            best.push_back(max(best.back(), best[before] + pay));
            ends.push_back(end);
        }
        return best.back();
    }
};
