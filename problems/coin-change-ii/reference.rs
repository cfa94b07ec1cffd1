impl Solution {
    pub fn change(amount: i32, coins: Vec<i32>) -> i32 {
        let amount = amount as usize;
        let mut ways = vec![0_i32; amount + 1];
        ways[0] = 1;
        // Coins outside, so that each way is counted in one order only.
        for coin in coins.into_iter().map(|coin| coin as usize) {
            for total in coin..=amount {
                // Only counts that the answer does not use can wrap.
                ways[total] = ways[total].wrapping_add(ways[total - coin]);
            }
        }
        ways[amount]
    }
}
