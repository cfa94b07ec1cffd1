pub fn walkthrough(walk: &mut Walk, mut n: i32) -> i32 {
    let width = (32 - n.leading_zeros() as usize).next_multiple_of(4);
    let mut ones = 0;
    while n != 0 {
        let lowest = n.trailing_zeros() as usize;
        ones += 1;
        walk.step(match ones {
            1 => "Subtracting 1 flips the lowest 1 and every 0 below it. So n & (n - 1) clears that one bit: count it.".to_owned(),
            _ => format!("n is now {n}. Clear its lowest 1 in the same way, and count it."),
        });
        walk.bits("n", n, width).current(lowest);
        walk.bits("n - 1", n - 1, width);
        n &= n - 1;
        walk.bits("n & (n - 1)", n, width);
        walk.var("ones", ones);
    }
    walk.step("n is 0, so no 1 is left. The loop ran once for each 1, not once for each bit.");
    ones
}
