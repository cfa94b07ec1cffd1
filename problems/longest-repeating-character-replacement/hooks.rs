/// With a large `k` the whole string is nearly always the answer.
pub fn plant(dice: &mut Dice, s: &mut str, k: &mut i32) {
    if !dice.one_in(3) {
        *k = dice.between(0, s.len().div_ceil(4)) as i32;
    }
}
