impl Solution {
    pub fn pairs_within_gift_budget(prices: Vec<i32>, budget: i32) -> i64 {
        let (mut left, mut right) = (0, prices.len() - 1);
        let mut pairs = 0;
        while left < right {
            if prices[left] + prices[right] <= budget {
                // The left item also fits with everything cheaper than the
                // right one.
                pairs += (right - left) as i64;
                left += 1;
            } else {
                right -= 1;
            }
        }
        pairs
    }
}
