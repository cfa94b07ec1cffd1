class Solution {
public:
    vector<int> findOrder(int numCourses, vector<vector<int>>& prerequisites) {
        vector<vector<int>> unlocks(numCourses);
        vector<int> waiting(numCourses);
        for (const auto& rule : prerequisites) {
            int course = rule[0], earlier = rule[1];
            unlocks[earlier].push_back(course);
            waiting[course]++;
        }

        // The order is also the queue: it grows as it is read.
        vector<int> order;
        for (int course = 0; course < numCourses; course++) {
            if (waiting[course] == 0) order.push_back(course);
        }
        for (size_t next = 0; next < order.size(); next++) {
            for (int later : unlocks[order[next]]) {
                if (--waiting[later] == 0) order.push_back(later);
            }
        }
        // A course on a cycle, or behind one, never joins it.
        if (order.size() < unlocks.size()) return {};
        return order;
    }
};
