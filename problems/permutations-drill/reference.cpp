class Solution {
public:
    int cheapestAssignment(vector<vector<int>>& cost) {
        vector<bool> used(cost.size());
        return explore(cost, 0, used);
    }

private:
    int explore(vector<vector<int>>& cost, int worker, vector<bool>& used) {
        int n = cost.size();
        // Base case: every place is filled.
        if (worker == n) return 0;
        int best = INT_MAX;
        for (int job = 0; job < n; job++) {
            if (used[job]) continue;
            // Choose, explore, undo.
            used[job] = true;
            int rest = explore(cost, worker + 1, used);
            used[job] = false;
            best = min(best, cost[worker][job] + rest);
        }
        return best;
    }
};
