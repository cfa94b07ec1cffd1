class Solution {
public:
    int countTeams(vector<int>& skills, int low, int high) {
        return explore(skills, low, high, 0, 0);
    }

private:
    int explore(const vector<int>& skills, int low, int high, size_t i,
                int total) {
        // Base case: every item is decided, so this is one subset.
        if (i == skills.size()) return low <= total && total <= high;
        int leave = explore(skills, low, high, i + 1, total);
        int take = explore(skills, low, high, i + 1, total + skills[i]);
        return leave + take;
    }
};
