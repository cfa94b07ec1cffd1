class Solution {
public:
    bool mergeTriplets(vector<vector<int>>& triplets, vector<int>& target) {
        vector<int> merged(3);
        for (const auto& t : triplets) {
            // A triplet that is nowhere too large can only help.
            if (t[0] <= target[0] && t[1] <= target[1] &&
                t[2] <= target[2]) {
                for (int i = 0; i < 3; i++) {
                    merged[i] = max(merged[i], t[i]);
                }
            }
        }
        return merged == target;
    }
};
