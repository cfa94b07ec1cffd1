/// Draws a number of any length, or one whose reverse is near the limit.
pub fn plant(dice: &mut Dice, x: &mut i32) {
    let sign = dice.pick(&[1, -1]);
    match dice.below(4) {
        0 => {
            let reach = 10i32.pow(dice.int(0, 7) as u32);
            let nine_digits = 214_748_364 + dice.int(-reach, reach);
            *x = sign * (1_000_000_000 + Solution::reverse(nine_digits));
        }
        1 | 2 => *x = sign * (dice.int(0, i32::MAX) >> dice.int(0, 24)),
        _ => {}
    }
}

pub fn walkthrough(walk: &mut Walk, mut x: i32) -> i32 {
    let mut result: i32 = 0;
    walk.step("Move the digits from the end of x to the end of result, one at a time. Before each move, test that result is within 214748364 of 0, so that it has room.");
    walk.var("x", x).var("result", result);
    while x != 0 {
        let (before, digit) = (result, x % 10);
        if result.abs() > i32::MAX / 10 {
            walk.step(format!("A digit is left, but {result} is more than 214748364 from 0. Ten times that does not fit in 32 bits, so return 0."));
            return 0;
        }
        result = result * 10 + digit;
        x /= 10;
        walk.step(format!("There is room. x % 10 is {digit}, so result becomes {before} * 10 + {digit}."));
        walk.var("x", x).var("result", result);
    }
    walk.step(format!("x has no digits left, so {result} is the answer."));
    result
}
