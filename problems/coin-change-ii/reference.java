class Solution {
    public int change(int amount, int[] coins) {
        // Only counts that the answer does not use can wrap.
        int[] ways = new int[amount + 1];
        ways[0] = 1;
        // Coins outside, so that each way is counted in one order only.
        for (int coin : coins) {
            for (int total = coin; total <= amount; total++) {
                ways[total] += ways[total - coin];
            }
        }
        return ways[amount];
    }
}
