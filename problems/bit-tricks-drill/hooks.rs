pub fn walkthrough(walk: &mut Walk, n: i32) -> i32 {
    let width = (33 - n.leading_zeros() as usize).next_multiple_of(4);
    let mask = (n << 1) | (n >> 1);
    walk.step(
        "Shift left. Each place now holds the bit that is to its right in n.",
    );
    walk.bits("n", n, width);
    walk.bits("n << 1", n << 1, width);
    walk.step(
        "Shift right. Each place now holds the bit that is to its left in n.",
    );
    walk.bits("n", n, width);
    walk.bits("n >> 1", n >> 1, width);
    walk.step("OR the two shifts. The mask has a 1 in each place that is beside a 1 of n.");
    walk.bits("n << 1", n << 1, width);
    walk.bits("n >> 1", n >> 1, width);
    walk.bits("mask", mask, width);
    walk.step("AND keeps a 1 of n only where the mask has a 1 too. Any lonely 1 is marked, and becomes 0.");
    let lonely: Vec<bool> =
        (0..width).map(|place| (n & !mask) & (1 << place) != 0).collect();
    walk.bits("n", n, width);
    walk.bits("mask", mask, width);
    walk.bits("n & mask", n & mask, width).current(lonely);
    n & mask
}
