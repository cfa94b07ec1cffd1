impl Solution {
    pub fn max_profit(prices: Vec<i32>) -> i32 {
        // The best profit if the day ends with a share, with a sale, or
        // with neither.
        let (mut holding, mut sold, mut free) = (-prices[0], 0, 0);
        for &price in &prices[1..] {
            (holding, sold, free) =
                (holding.max(free - price), holding + price, free.max(sold));
        }
        sold.max(free)
    }
}
