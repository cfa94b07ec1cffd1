/// Puts the budget at, or just under, the cost of some stay.
pub fn plant(dice: &mut Dice, rates: &mut [i32], budget: &mut i32) {
    if !dice.one_in(5) {
        let nights = dice.between(1, rates.len());
        let start = dice.between(0, rates.len().saturating_sub(nights));
        let cost: i32 = rates.iter().skip(start).take(nights).sum();
        *budget = (cost - dice.int(0, 1)).max(0);
    }
}

pub fn walkthrough(walk: &mut Walk, rates: &[i32], budget: i32) -> usize {
    let (mut left, mut total, mut longest) = (0, 0, 0);
    for (right, &rate) in rates.iter().enumerate() {
        total += rate;
        let (old, grown) = (left, format!("Add {rate}: the total is {total}"));
        while total > budget {
            total -= rates[left];
            left += 1;
        }
        longest = longest.max(right + 1 - left);
        walk.step(match left == old {
            true => format!("{grown}, which fits the budget of {budget}."),
            false => format!(
                "{grown}, which is over {budget}. Drop {} from the left, so that it fits.",
                listed(&rates[old..left])
            ),
        });
        let picture = walk.array("rates", rates).current(right).done(0..left);
        if left <= right {
            picture.window(left, right);
        }
        walk.var("total", total)
            .var("length", right + 1 - left)
            .var("longest", longest);
    }
    walk.step("We measured the longest stay that ends at each night, so longest is the answer.");
    longest
}
