impl Solution {
    pub fn prices_within_each_budget(
        prices: Vec<i32>,
        budgets: Vec<i32>,
    ) -> Vec<i32> {
        let count = |budget: i32| {
            // Prices before low are affordable, and those from high on are
            // not.
            let (mut low, mut high) = (0, prices.len());
            while low < high {
                let middle = (low + high) / 2;
                if prices[middle] <= budget {
                    low = middle + 1;
                } else {
                    high = middle;
                }
            }
            low as i32
        };
        budgets.into_iter().map(count).collect()
    }
}
