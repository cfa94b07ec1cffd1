class Solution {
public:
    int change(int amount, vector<int>& coins) {
        // Unsigned, because counts that the answer does not use may wrap.
        vector<unsigned> ways(amount + 1, 0);
        ways[0] = 1;
        // Coins outside, so that each way is counted in one order only.
        for (int coin : coins) {
            for (int total = coin; total <= amount; total++) {
                ways[total] += ways[total - coin];
            }
        }
        return ways[amount];
    }
};
