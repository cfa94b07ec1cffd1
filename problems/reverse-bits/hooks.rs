pub fn is_legal(n: i32) -> bool {
    n % 2 == 0
}

pub fn plant(dice: &mut Dice, n: &mut i32) {
    if dice.one_in(2) {
        *n ^= 1 << dice.int(1, 30);
    }
    *n &= !1;
}

pub fn walkthrough(walk: &mut Walk, mut n: i32) -> i32 {
    let (mut reversed, mut rounds) = (0, 0);
    walk.step(
        "Each of the 32 rounds moves one bit from the low end of n to the low end of reversed.",
    );
    walk.bits("n", n, 32);
    walk.bits("reversed", reversed, 32);
    while n != 0 {
        rounds += 1;
        walk.step(format!("Round {rounds}: the lowest bit of n is {}. Shift reversed left and add that bit. Shift n right.", n & 1));
        (reversed, n) = ((reversed << 1) | (n & 1), n >> 1);
        walk.bits("n", n, 32);
        walk.bits("reversed", reversed, 32).current(0..rounds);
    }
    for _ in rounds..32 {
        reversed <<= 1;
    }
    walk.step(format!("n is 0, but only {rounds} of the 32 rounds are done. Each remaining round adds a 0, which moves the bits up to their final places."));
    walk.bits("n", n, 32);
    walk.bits("reversed", reversed, 32).current(32 - rounds..32);
    reversed
}
