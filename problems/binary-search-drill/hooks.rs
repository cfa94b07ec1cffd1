pub fn walkthrough(
    walk: &mut Walk,
    prices: &[i32],
    budgets: &[i32],
) -> Vec<i32> {
    let mut counts = Vec::new();
    walk.step("Prices before low are within the budget, and prices from high on are over it. For each budget, start with low = 0 and high = the length.");
    for &budget in budgets {
        let (mut low, mut high) = (0, prices.len());
        while low < high {
            let middle = (low + high) / 2;
            let price = prices[middle];
            walk.step(match price <= budget {
                true => format!("Budget {budget}: {price} is within it, and so is every price before. Set low = {}.", middle + 1),
                false => format!("Budget {budget}: {price} is over it, and so is every price after. Set high = {middle}."),
            });
            let array = walk
                .array("prices", prices)
                .chosen(0..low)
                .done(high..prices.len());
            array
                .current(middle)
                .pointer("low", low)
                .pointer("middle", middle)
                .pointer("high", high);
            (low, high) = if price <= budget {
                (middle + 1, high)
            } else {
                (low, middle)
            };
        }
        counts.push(low as i32);
        walk.step(format!(
            "low and high meet at {low}, so the count for budget {budget} is {low}."
        ));
        walk.array("prices", prices).chosen(0..low).done(low..prices.len());
        walk.items("counts", &counts);
    }
    counts
}
