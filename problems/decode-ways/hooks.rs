/// A stray zero can bring a huge count back to 0, so the answer alone does not bound the steps.
pub fn is_legal(s: &str) -> bool {
    (0..s.len()).all(|start| {
        let (mut earlier, mut ways, mut previous) = (0_i64, 1_i64, b'0');
        s[start..].bytes().all(|digit| {
            let is_pair = (*b"10"..=*b"26").contains(&[previous, digit]);
            (earlier, ways) = (
                ways,
                ways * i64::from(digit != b'0') + earlier * i64::from(is_pair),
            );
            previous = digit;
            ways <= i64::from(i32::MAX)
        })
    })
}

/// Drawn digits nearly always hold a stray zero, so this often writes out a real word instead.
pub fn plant(dice: &mut Dice, s: &mut String) {
    let length = s.len();
    if dice.one_in(2) {
        *s = (0..length).map(|_| dice.int(1, 26).to_string()).collect();
        s.truncate(length);
    }
    while !is_legal(s) {
        let place = dice.below(length);
        s.replace_range(place..=place, "7");
    }
}

pub fn walkthrough(walk: &mut Walk, s: &str) -> i32 {
    let mut ways = vec![1];
    walk.step("ways[i] counts the ways to decode the first i digits. The base case is ways[0] = 1: zero digits give one word, the empty one.");
    draw(walk, s, &ways).current(0);
    for i in 1..=s.len() {
        let (digit, pair) = (&s[i - 1..i], &s[i.saturating_sub(2)..i]);
        let codes = [
            (1, digit, digit != "0"),
            (2, pair, i > 1 && ("10"..="26").contains(&pair)),
        ];
        let (mut count, mut sentence, mut sources) =
            (0, String::new(), Vec::new());
        for (length, code, is_code) in codes.into_iter().take(i) {
            if is_code {
                count += ways[i - length];
                sources.push(i - length);
                sentence += &format!(
                    "\"{code}\" is a code: add ways[{}] = {}. ",
                    i - length,
                    ways[i - length]
                );
            } else {
                sentence += &format!("\"{code}\" is not a code. ");
            }
        }
        ways.push(count);
        walk.step(format!("{sentence}So ways[{i}] = {count}."));
        draw(walk, s, &ways).read(sources).current(i);
    }
    walk.step("The last cell covers all the digits, so it is the answer. No cell needs more than the two before it, so two variables can replace the table.");
    ways[s.len()]
}

/// Column `i` holds the last digit of the first `i`.
fn draw<'a>(walk: &'a mut Walk, s: &str, ways: &[i32]) -> &'a mut Picture {
    let digits = std::iter::once(None).chain(s.chars().map(Some));
    walk.array("last digit", digits)
        .row("ways", (0..=s.len()).map(|i| ways.get(i)))
}
