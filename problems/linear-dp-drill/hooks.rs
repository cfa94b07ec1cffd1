/// Prices a box so that it pays for some pairs and not for others.
pub fn plant(dice: &mut Dice, postage: &mut Vec<i32>, flat: &mut i32) {
    if !postage.is_empty() && !dice.one_in(3) {
        let one = dice.pick(postage);
        let other = dice.pick(postage);
        *flat = one + dice.int(0, other);
    }
}
