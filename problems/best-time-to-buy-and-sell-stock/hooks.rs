pub fn walkthrough(walk: &mut Walk, prices: &[i32]) -> i32 {
    let (mut cheapest, mut best, mut trade) = (0, 0, Vec::new());
    for (day, &price) in prices.iter().enumerate() {
        let (lowest, profit) = (prices[cheapest], price - prices[cheapest]);
        walk.step(if day == 0 {
            format!("Keep the lowest price so far, which is {price}, and the best profit so far, which is 0.")
        } else if profit < 0 {
            cheapest = day;
            format!("{price} is a new lowest price. It can help only later days, so best stays {best}.")
        } else if profit > best {
            (best, trade) = (profit, vec![cheapest, day]);
            format!("Selling today gives {price} - {lowest} = {profit}, a new best.")
        } else {
            format!("Selling today gives {price} - {lowest} = {profit}, which is no better than {best}.")
        });
        walk.array("prices", prices)
            .read(cheapest)
            .current(day)
            .pointer("today", day);
        walk.var("lowest", prices[cheapest]).var("best", best);
    }
    walk.step(format!("Every day has been tried as the day to sell. The best profit is {best}."));
    walk.bars("prices", prices).chosen(trade);
    best
}
