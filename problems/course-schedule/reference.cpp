class Solution {
public:
    bool canFinish(int numCourses, vector<vector<int>>& prerequisites) {
        vector<vector<int>> unlocks(numCourses);
        vector<int> waiting(numCourses);
        for (const auto& rule : prerequisites) {
            int course = rule[0], earlier = rule[1];
            unlocks[earlier].push_back(course);
            waiting[course]++;
        }

        queue<int> ready;
        for (int course = 0; course < numCourses; course++) {
            if (waiting[course] == 0) ready.push(course);
        }
        int taken = 0;
        while (!ready.empty()) {
            int course = ready.front();
            ready.pop();
            taken++;
            for (int later : unlocks[course]) {
                if (--waiting[later] == 0) ready.push(later);
            }
        }
        // A course on a cycle, or behind one, never becomes ready.
        return taken == numCourses;
    }
};
