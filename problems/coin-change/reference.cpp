class Solution {
public:
    int coinChange(vector<int>& coins, int amount) {
        // More coins than any real answer, yet safe to add 1 to.
        int impossible = amount + 1;
        vector<int> fewest(amount + 1, impossible);
        fewest[0] = 0;
        for (int coin : coins) {
            // Upwards, so that the rest may already use this coin.
            for (int total = coin; total <= amount; total++) {
                int withCoin = fewest[total - coin] + 1;
                fewest[total] = min(fewest[total], withCoin);
            }
        }
        return fewest[amount] == impossible ? -1 : fewest[amount];
    }
};
