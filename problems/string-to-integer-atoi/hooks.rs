/// Few drawn strings start with a number, so this mostly writes one in front:
/// short, very long, or near a limit of 32 or 64 bits.
pub fn plant(dice: &mut Dice, s: &mut String) {
    if dice.one_in(5) {
        return;
    }
    let spaces = " ".repeat(dice.pick(&[0, 0, 1, 3]));
    let sign =
        dice.pick(&["", "", "", "-", "-", "-", "+", "+", "+-", "--", "- "]);
    let zeros = "0".repeat(dice.pick(&[0, 0, 0, 1, 2, 20]));
    let number = match dice.below(6) {
        0 => {
            (1i128 << dice.pick(&[31, 31, 31, 32, 63, 64]))
                + i128::from(dice.int(-12, 12))
        }
        1 => i128::from(dice.roll()) << dice.int(0, 60),
        2 => i128::from(dice.long(1_000_000_000, 5_000_000_000)),
        _ => i128::from(dice.int(0, i32::MAX) >> dice.int(0, 30)),
    };
    let rest = if dice.one_in(4) { "" } else { s.as_str() };
    *s = format!("{spaces}{sign}{zeros}{number}{rest}");
    s.truncate(200);
}

pub fn walkthrough(walk: &mut Walk, s: &str) -> i32 {
    let chars = Vec::from_iter(s.chars());
    let mut i = s.len() - s.trim_start().len();
    walk.step(format!(
        "First skip any spaces at the start. That leaves i at {i}."
    ));
    walk.array("s", &chars).done(0..i).pointer("i", i);
    let mut sign = 1;
    if let Some(mark @ ('+' | '-')) = chars.get(i) {
        sign = if *mark == '-' { -1 } else { 1 };
        walk.step(format!("Next comes '{mark}', so sign = {sign}. From here on, only digits count."));
        walk.array("s", &chars).done(0..i).current(i);
        i += 1;
    } else {
        walk.step(
            "No sign comes next, so sign = 1. From here on, only digits count.",
        );
    }
    let mut value = 0;
    while let Some(digit) = chars.get(i).and_then(|next| next.to_digit(10)) {
        let (before, digit) = (value, digit as i32);
        if value > (i32::MAX - digit) / 10 {
            let limit = if sign == 1 { i32::MAX } else { i32::MIN };
            walk.step(format!("{value} * 10 + {digit} would be above 2147483647. Return the limit for this sign, {limit}."));
            walk.array("s", &chars).done(0..i).current(i);
            return limit;
        }
        value = value * 10 + digit;
        walk.step(format!("{digit} is a digit, and there is room for it: value = {before} * 10 + {digit} = {value}."));
        walk.array("s", &chars).done(0..i).current(i);
        i += 1;
    }
    let reason = if i < chars.len() {
        "The next character is not a digit, so ignore all the rest"
    } else {
        "The string has ended"
    };
    walk.step(format!(
        "{reason}. The answer is sign * value = {}.",
        sign * value
    ));
    walk.array("s", &chars).done(0..i).read(i);
    sign * value
}
