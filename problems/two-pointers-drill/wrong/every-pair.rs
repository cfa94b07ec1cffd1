impl Solution {
    pub fn pairs_within_gift_budget(prices: Vec<i32>, budget: i32) -> i64 {
        let partners = |item: usize| {
            prices[..item]
                .iter()
                .filter(|&&price| price + prices[item] <= budget)
                .count() as i64
        };
        (0..prices.len()).map(partners).sum()
    }
}
