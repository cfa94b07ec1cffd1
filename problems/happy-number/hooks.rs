/// Draws a number of any length. About one in seven is happy, so this often
/// moves on to the next that is.
pub fn plant(dice: &mut Dice, n: &mut i32) {
    if dice.one_in(4) {
        return;
    }
    let most = i32::MAX >> dice.int(0, 24);
    *n = dice.int(1, most);
    if dice.one_in(2) {
        *n = (*n..i32::MAX).find(|&next| Solution::is_happy(next)).unwrap_or(1);
    }
}

pub fn walkthrough(walk: &mut Walk, mut n: i32) -> bool {
    let mut seen = Vec::new();
    walk.step(format!("Start at {n}. The set seen will hold every earlier number, so that a repeat is noticed."));
    while n != 1 && !seen.contains(&n) {
        seen.push(n);
        let digits = Vec::from_iter(
            n.to_string().bytes().map(|byte| i32::from(byte - b'0')),
        );
        let terms =
            Vec::from_iter(digits.iter().map(|digit| format!("{digit}^2")));
        let sum = digits.iter().map(|digit| digit * digit).sum();
        walk.step(format!(
            "{n} is new, so store it. The next number is {} = {sum}.",
            terms.join(" + ")
        ));
        walk.set("seen", &seen);
        n = sum;
    }
    if n == 1 {
        walk.step("The number is 1, so the start was happy.");
    } else {
        walk.step(format!("{n} is already in seen. The same numbers would repeat for ever, and none of them is 1."));
        walk.set("seen", &seen).current(seen.iter().position(|&old| old == n));
    }
    n == 1
}
