class Solution {
public:
    int minutesCovered(vector<vector<int>>& shifts, int k) {
        vector<pair<int, int>> events;
        for (const auto& shift : shifts) {
            events.push_back({shift[0], 1});
            events.push_back({shift[1], -1});
        }
        sort(events.begin(), events.end());

        int minutes = 0, count = 0, previous = 0;
        for (auto [time, change] : events) {
            // The count has not changed since the previous event.
            if (count >= k) minutes += time - previous;
            count += change;
            previous = time;
        }
        return minutes;
    }
};
