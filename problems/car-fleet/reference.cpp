class Solution {
public:
    int carFleet(int target, vector<int>& position, vector<int>& speed) {
        vector<pair<int, int>> cars;
        for (size_t i = 0; i < position.size(); i++) {
            cars.emplace_back(position[i], speed[i]);
        }
        sort(cars.rbegin(), cars.rend());
        int fleets = 0;
        // When the fleet just ahead arrives.
        double slowest = 0;
        for (auto [start, pace] : cars) {
            double time = double(target - start) / pace;
            if (time > slowest) {
                fleets++;
                slowest = time;
            }
        }
        return fleets;
    }
};
