pub fn walkthrough(walk: &mut Walk, mut a: i32, mut b: i32) -> i32 {
    let width = if a < 0 || b < 0 {
        32
    } else {
        (33 - (a | b).leading_zeros() as usize).next_multiple_of(4)
    };
    while b != 0 {
        let (digits, carry) = (a ^ b, (a & b) << 1);
        walk.step(format!("Add {a} and {b}. XOR gives the sum without carries, {digits}. AND, shifted left, gives the carries, {carry}. These two become a and b."));
        walk.bits("a", a, width);
        walk.bits("b", b, width);
        walk.bits("a ^ b", digits, width);
        walk.bits("(a & b) << 1", carry, width);
        (a, b) = (digits, carry);
    }
    walk.step(format!(
        "b is 0, so nothing is left to carry. The sum is a, which is {a}."
    ));
    a
}
