pub fn is_legal(n: i32) -> bool {
    n % 2 == 0
}

pub fn plant(dice: &mut Dice, n: &mut i32) {
    if dice.one_in(2) {
        *n ^= 1 << dice.int(1, 30);
    }
    *n &= !1;
}
