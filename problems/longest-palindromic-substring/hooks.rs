pub fn is_right(s: &str, expected: &str, actual: &str) -> bool {
    actual.len() == expected.len()
        && s.contains(actual)
        && actual.bytes().eq(actual.bytes().rev())
}

/// Mirrors a stretch, and sometimes stops short of its middle.
pub fn plant(dice: &mut Dice, s: &mut String) {
    if dice.one_in(2) {
        return;
    }
    let mut letters: Vec<char> = s.chars().collect();
    let start = dice.below(letters.len());
    let end = dice.between(start, letters.len());
    let half = (end - start) / 2;
    let mirrored = if dice.one_in(3) { dice.below(half) } else { half };
    for offset in 0..mirrored {
        letters[end - 1 - offset] = letters[start + offset];
    }
    *s = letters.into_iter().collect();
}

pub fn walkthrough(walk: &mut Walk, s: &str) -> String {
    let (text, mut best) = (s.as_bytes(), 0..0);
    walk.step("Try each character as a centre, and each gap between two. Expand while the characters on both sides match.");
    walk.array("s", s.chars());
    for centre in 1..2 * text.len() {
        let (mut start, mut end) = (centre / 2, centre.div_ceil(2));
        let name = match start == end {
            true => format!("The gap before index {start}"),
            false => format!("Index {start}"),
        };
        while start > 0 && end < text.len() && text[start - 1] == text[end] {
            (start, end) = (start - 1, end + 1);
        }
        let stop = match start > 0 && end < text.len() {
            true => format!(
                "'{}' and '{}' differ",
                &s[start - 1..start],
                &s[end..=end]
            ),
            false => "the string ends on one side".to_owned(),
        };
        if start == end {
            walk.step(format!("{name} gives nothing, because {stop}."));
            continue;
        }
        if end - start > best.len() {
            best = start..end;
        }
        walk.step(format!("{name} gives \"{}\". Then {stop}.", &s[start..end]));
        walk.array("s", s.chars())
            .window(start, end - 1)
            .read([start.wrapping_sub(1), end]);
        walk.var("best", &s[best.clone()]);
    }
    walk.step(
        "Every palindrome has one of these centres, so best is the longest.",
    );
    walk.array("s", s.chars()).chosen(best.clone());
    s[best].to_owned()
}
