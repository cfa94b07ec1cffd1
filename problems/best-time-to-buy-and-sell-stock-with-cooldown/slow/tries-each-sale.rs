impl Solution {
    pub fn max_profit(prices: Vec<i32>) -> i32 {
        let mut best = vec![0; prices.len() + 2];
        for buy in (0..prices.len()).rev() {
            best[buy] = best[buy + 1];
            for sell in buy + 1..prices.len() {
                let profit = prices[sell] - prices[buy] + best[sell + 2];
                best[buy] = best[buy].max(profit);
            }
        }
        best[0]
    }
}
