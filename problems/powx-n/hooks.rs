pub fn is_legal(x: f64, n: i32) -> bool {
    x.abs() < 100.0 && (x != 0.0 || n > 0) && x.powf(f64::from(n)).abs() <= 1e4
}

/// A drawn power is nearly always too large, or too near 0 to tell answers
/// apart. So this mostly picks an exponent and an answer, and takes the root.
pub fn plant(dice: &mut Dice, x: &mut f64, n: &mut i32) {
    if is_legal(*x, *n) && dice.one_in(4) {
        return;
    }
    let sign = dice.pick(&[1.0, -1.0]);
    if dice.one_in(10) {
        let zeros = dice.pick(&[4, 9, 300]);
        let tiny = format!("{}e-{}", dice.int(1, 9), dice.int(1, zeros));
        *x = sign * tiny.parse::<f64>().unwrap();
        *n = dice.pick(&[-1, 0, 1, 2, 3, i32::MAX]);
        return;
    }
    let anywhere = dice.int(i32::MIN, i32::MAX) >> dice.int(0, 28);
    let extreme = dice.pick(&[i32::MIN, i32::MIN, i32::MIN + 1, i32::MAX]);
    let small = dice.int(-12, 12);
    *n = dice.pick(&[anywhere, anywhere, small, extreme]);
    let answer_log = f64::from(dice.int(-3000, 4000)) / 1000.0;
    let root = 10f64.powf(answer_log / f64::from(*n)).min(99.0);
    let decimals =
        n.unsigned_abs().max(1).ilog10() as usize + dice.between(2, 5);
    *x = sign * format!("{root:.decimals$}").parse::<f64>().unwrap();
}

pub fn walkthrough(walk: &mut Walk, x: f64, n: i32) -> f64 {
    let mut base = if n < 0 { 1.0 / x } else { x };
    let mut exponent = i64::from(n).abs();
    let mut result = 1.0;
    let start = if n < 0 {
        "n is negative, so start with 1 / x and -n"
    } else {
        "Start with x and n"
    };
    walk.step(format!(
        "{start}. After every step, the answer is result * base^exponent."
    ));
    loop {
        walk.var("result", short(result))
            .var("base", short(base))
            .var("exponent", exponent);
        if exponent == 0 {
            break;
        }
        if exponent % 2 == 1 {
            walk.step(format!("{exponent} is odd, so move one factor of {} into result. Then square the base, and halve the {} that is left.", short(base), exponent - 1));
            result *= base;
        } else {
            walk.step(format!("{exponent} is even, so result stays. Square the base, and halve the exponent."));
        }
        base *= base;
        exponent /= 2;
    }
    walk.step(format!(
        "The exponent is 0, and base^0 is 1. So result, {}, is the answer.",
        short(result)
    ));
    result
}

fn short(number: f64) -> String {
    if number == 0.0 || (1e-4..1e9).contains(&number.abs()) {
        ((number * 1e10).round() / 1e10).to_string()
    } else {
        format!("{number:.3e}")
    }
}
