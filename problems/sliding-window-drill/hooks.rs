/// Puts the budget at, or just under, the cost of some stay.
pub fn plant(dice: &mut Dice, rates: &mut [i32], budget: &mut i32) {
    if !dice.one_in(5) {
        let nights = dice.between(1, rates.len());
        let start = dice.between(0, rates.len().saturating_sub(nights));
        let cost: i32 = rates.iter().skip(start).take(nights).sum();
        *budget = (cost - dice.int(0, 1)).max(0);
    }
}
