impl Solution {
    pub fn coin_change(coins: Vec<i32>, amount: i32) -> i32 {
        let amount = amount as usize;
        // More coins than any real answer, yet safe to add to.
        let impossible = amount as i32 + 1;
        let mut fewest = vec![impossible; amount + 1];
        fewest[0] = 0;
        for coin in coins.into_iter().map(|coin| coin as usize) {
            // Upwards, so that the rest may already use this coin.
            for total in coin..=amount {
                fewest[total] = fewest[total].min(fewest[total - coin] + 1);
            }
        }
        if fewest[amount] == impossible { -1 } else { fewest[amount] }
    }
}
