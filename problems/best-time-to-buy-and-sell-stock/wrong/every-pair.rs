impl Solution {
    pub fn max_profit(prices: Vec<i32>) -> i32 {
        let mut best = 0;
        for sell in 0..prices.len() {
            for buy in 0..sell {
                best = best.max(prices[sell] - prices[buy]);
            }
        }
        best
    }
}
