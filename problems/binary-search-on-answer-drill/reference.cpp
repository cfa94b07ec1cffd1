class Solution {
public:
    int longestPiece(vector<int>& ropes, int count) {
        auto fits = [&](int length) {
            long long pieces = 0;
            for (int rope : ropes) pieces += rope / length;
            return pieces >= count;
        };
        // The answer is always from low to high.
        int low = 0, high = *max_element(ropes.begin(), ropes.end());
        while (low < high) {
            // Round up, so that low = mid always makes progress.
            int mid = low + (high - low + 1) / 2;
            if (fits(mid)) {
                low = mid;
            } else {
                high = mid - 1;
            }
        }
        return low;
    }
};
