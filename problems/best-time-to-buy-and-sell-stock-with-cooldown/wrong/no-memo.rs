impl Solution {
    pub fn max_profit(prices: Vec<i32>) -> i32 {
        best(&prices, 0, false)
    }
}

fn best(prices: &[i32], day: usize, holding: bool) -> i32 {
    if day >= prices.len() {
        return 0;
    }
    let act = if holding {
        prices[day] + best(prices, day + 2, false)
    } else {
        best(prices, day + 1, true) - prices[day]
    };
    act.max(best(prices, day + 1, holding))
}
