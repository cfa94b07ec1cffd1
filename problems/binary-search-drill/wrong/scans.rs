impl Solution {
    pub fn prices_within_each_budget(
        prices: Vec<i32>,
        budgets: Vec<i32>,
    ) -> Vec<i32> {
        let count = |budget| {
            prices.iter().take_while(|&&price| price <= budget).count() as i32
        };
        budgets.into_iter().map(count).collect()
    }
}
