class Solution {
public:
    int largestFamily(vector<vector<int>>& tunes) {
        unordered_map<string, int> sizes;
        int best = 0;
        for (const auto& tune : tunes) {
            // The same for a whole family. A vector has no hash, so the
            // key is a string, with separators.
            string key;
            for (int note : tune) key += to_string(note - tune[0]) + ',';
            best = max(best, ++sizes[key]);
        }
        return best;
    }
};
