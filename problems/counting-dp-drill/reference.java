class Solution {
    private static final int MOD = 1_000_000_007;

    public int countWalks(int width, int steps) {
        int[] ways = new int[width];
        // Base case: there is one way to do nothing.
        ways[0] = 1;
        for (int step = 0; step < steps; step++) {
            int[] next = new int[width];
            for (int i = 0; i < width; i++) {
                // Add up the ways for each possible last step.
                int left = i > 0 ? ways[i - 1] : 0;
                int right = i + 1 < width ? ways[i + 1] : 0;
                next[i] = (left + right) % MOD;
            }
            ways = next;
        }
        int total = 0;
        for (int count : ways) total = (total + count) % MOD;
        return total;
    }
}
