/// Puts the budget at, or just beside, the cost of some pair.
pub fn plant(dice: &mut Dice, prices: &mut [i32], budget: &mut i32) {
    if !prices.is_empty() && !dice.one_in(5) {
        let cost = dice.pick(prices) + dice.pick(prices);
        *budget = (cost + dice.pick(&[0, 0, 1, -1])).clamp(0, 2_000_000);
    }
}

pub fn walkthrough(walk: &mut Walk, prices: &[i32], budget: i32) -> i64 {
    let (mut left, mut right, mut pairs) = (0, prices.len() - 1, 0);
    while left < right {
        let (low, high) = (prices[left], prices[right]);
        let (sum, count) = (low + high, right - left);
        walk.step(match sum <= budget {
            true => format!("{low} + {high} = {sum} fits the budget. So {low} fits with every later item up to the right pointer. Add {count} to pairs, and move the left pointer inwards."),
            false => format!("{low} + {high} = {sum} is over {budget}. {high} is too expensive even with the cheapest item that remains, so move the right pointer inwards."),
        });
        let picture = walk
            .array("prices", prices)
            .done(0..left)
            .done(right + 1..prices.len());
        picture.pointer("left", left).pointer("right", right);
        if sum <= budget {
            pairs += count as i64;
            left += 1;
        } else {
            right -= 1;
        }
        walk.var("pairs", pairs);
    }
    walk.step(
        "The pointers have met, so every pair has been counted or ruled out.",
    );
    pairs
}
