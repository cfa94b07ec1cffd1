impl Solution {
    pub fn max_profit(prices: Vec<i32>) -> i32 {
        let mut lowest = prices[0];
        let mut best = 0;
        for &price in &prices {
            // To sell today, you would have bought on the cheapest day so
            // far.
            lowest = lowest.min(price);
            best = best.max(price - lowest);
        }
        best
    }
}
