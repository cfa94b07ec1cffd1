/// Puts the budget at, or just beside, the cost of some pair.
pub fn plant(dice: &mut Dice, prices: &mut [i32], budget: &mut i32) {
    if !prices.is_empty() && !dice.one_in(5) {
        let cost = dice.pick(prices) + dice.pick(prices);
        *budget = (cost + dice.pick(&[0, 0, 1, -1])).clamp(0, 2_000_000);
    }
}
