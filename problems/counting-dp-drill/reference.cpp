class Solution {
public:
    int countWalks(int width, int steps) {
        const int MOD = 1'000'000'007;
        vector<int> ways(width);
        // Base case: there is one way to do nothing.
        ways[0] = 1;
        for (int step = 0; step < steps; step++) {
            vector<int> next(width);
            for (int i = 0; i < width; i++) {
                // Add up the ways for each possible last step.
                int left = i > 0 ? ways[i - 1] : 0;
                int right = i + 1 < width ? ways[i + 1] : 0;
                next[i] = (left + right) % MOD;
            }
            ways = next;
        }
        return accumulate(ways.begin(), ways.end(), 0LL) % MOD;
    }
};
