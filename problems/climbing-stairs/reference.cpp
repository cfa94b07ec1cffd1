class Solution {
public:
    int climbStairs(int n) {
        // The ways to the stair below, and to this one.
        int below = 1, ways = 1;
        for (int stair = 2; stair <= n; stair++) {
            int next = below + ways;
            below = ways;
            ways = next;
        }
        return ways;
    }
};
