class Solution {
public:
    int minMeetingRooms(vector<vector<int>>& intervals) {
        vector<pair<int, int>> events;
        for (const auto& meeting : intervals) {
            events.push_back({meeting[0], 1});
            events.push_back({meeting[1], -1});
        }
        // At equal times -1 sorts first, so a room is freed before it is
        // wanted.
        sort(events.begin(), events.end());
        int busy = 0, most = 0;
        for (auto [time, change] : events) {
            busy += change;
            most = max(most, busy);
        }
        return most;
    }
};
