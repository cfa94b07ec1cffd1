class Solution {
public:
    vector<string> findItinerary(vector<vector<string>>& tickets) {
        // Descending, so that the smallest code is at the back.
        sort(tickets.rbegin(), tickets.rend());
        unordered_map<string, vector<string>> unused;
        for (const auto& ticket : tickets) {
            unused[ticket[0]].push_back(ticket[1]);
        }

        // An airport with no ticket left ends what remains of the trip.
        vector<string> stack{"JFK"}, route;
        while (!stack.empty()) {
            auto& destinations = unused[stack.back()];
            if (destinations.empty()) {
                route.push_back(stack.back());
                stack.pop_back();
            } else {
                stack.push_back(destinations.back());
                destinations.pop_back();
            }
        }
        reverse(route.begin(), route.end());
        return route;
    }
};
