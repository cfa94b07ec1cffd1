class Solution {
    public int coinChange(int[] coins, int amount) {
        // More coins than any real answer, yet safe to add 1 to.
        int impossible = amount + 1;
        int[] fewest = new int[amount + 1];
        Arrays.fill(fewest, impossible);
        fewest[0] = 0;
        for (int coin : coins) {
            // Upwards, so that the rest may already use this coin.
            for (int total = coin; total <= amount; total++) {
                int withCoin = fewest[total - coin] + 1;
                fewest[total] = Math.min(fewest[total], withCoin);
            }
        }
        return fewest[amount] == impossible ? -1 : fewest[amount];
    }
}
