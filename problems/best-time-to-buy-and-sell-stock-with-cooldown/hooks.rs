pub fn walkthrough(walk: &mut Walk, prices: &[i32]) -> i32 {
    let (mut holding, mut sold, mut free) = (-prices[0], 0, 0);
    let mut days = vec![[holding, sold, free]];
    walk.step(format!("Each column has the best profit if that day ends with a share (holding), with a sale (sold), or with neither (free). Buying on day 0 gives {holding}. The other two start at 0."));
    draw(walk, prices, &days).current([(1, 0), (2, 0), (3, 0)]);
    for (day, &price) in prices.iter().enumerate().skip(1) {
        let today =
            [holding.max(free - price), holding + price, free.max(sold)];
        walk.step(format!(
            "Day {day}. Keep the share, or buy: holding = max({holding}, {free} - {price}) = {}. Sell: sold = {holding} + {price} = {}. Wait: free = max({free}, {sold}) = {}.",
            today[0], today[1], today[2]
        ));
        [holding, sold, free] = today;
        days.push(today);
        draw(walk, prices, &days)
            .read([1, 2, 3].map(|row| (row, day - 1)))
            .current([1, 2, 3].map(|row| (row, day)));
    }
    walk.step(format!("An unsold share earns nothing, so the answer is the better of sold and free: max({sold}, {free})."));
    draw(walk, prices, &days)
        .chosen((if sold > free { 2 } else { 3 }, prices.len() - 1));
    sold.max(free)
}

fn draw<'a>(
    walk: &'a mut Walk,
    prices: &[i32],
    days: &[[i32; 3]],
) -> &'a mut Picture {
    let rows = Panel::table(4, prices.len(), |row, day| match row {
        0 => Some(prices[day]),
        _ => days.get(day).map(|states| states[row - 1]),
    });
    walk.table("day", &rows).row_labels(["price", "holding", "sold", "free"])
}
