/// Mirrors the letters and digits, leaving the symbols where they are, and may then spoil a pair.
pub fn plant(dice: &mut Dice, s: &mut String) {
    if dice.one_in(3) {
        return;
    }
    let mut text = s.clone().into_bytes();
    if dice.one_in(3) {
        let symbol = dice.pick(b"__ ,.:`[@");
        text.iter_mut()
            .for_each(|mark| *mark = dice.pick(&[*mark, *mark, symbol]));
    }
    let kept: Vec<usize> = (0..text.len())
        .filter(|&at| text[at].is_ascii_alphanumeric())
        .collect();
    let pairs: Vec<_> =
        kept.iter().zip(kept.iter().rev()).take(kept.len() / 2).collect();
    for &(&left, &right) in &pairs {
        text[right] = dice.pick(&[
            text[left].to_ascii_lowercase(),
            text[left].to_ascii_uppercase(),
        ]);
    }
    if !pairs.is_empty() && dice.one_in(2) {
        let (&left, &right) = dice.pick(&pairs);
        let digit = b'0' + dice.below(10) as u8;
        (text[left], text[right]) = dice.pick(&[
            (digit, digit + 32),
            (text[left], digit),
            (digit, b'5'),
            (b'z', b'A'),
        ]);
    }
    *s = text.into_iter().map(char::from).collect();
}

pub fn walkthrough(walk: &mut Walk, s: &str) -> bool {
    let text: Vec<char> = s.chars().collect();
    let (mut left, mut right) = (0, text.len() - 1);
    while left < right {
        let (a, b) = (text[left], text[right]);
        let (sentence, moves) = if !a.is_ascii_alphanumeric() {
            (
                format!(
                    "'{a}' on the left is not a letter or digit, so skip it."
                ),
                (1, 0),
            )
        } else if !b.is_ascii_alphanumeric() {
            (
                format!(
                    "'{b}' on the right is not a letter or digit, so skip it."
                ),
                (0, 1),
            )
        } else if a.eq_ignore_ascii_case(&b) {
            (
                format!(
                    "'{a}' and '{b}' match in lower case, so move both pointers inwards."
                ),
                (1, 1),
            )
        } else {
            (
                format!("'{a}' and '{b}' differ, so this is not a palindrome."),
                (0, 0),
            )
        };
        walk.step(sentence);
        let picture =
            walk.array("s", &text).done(0..left).done(right + 1..text.len());
        picture.pointer("left", left).pointer("right", right);
        if moves == (0, 0) {
            return false;
        }
        (left, right) = (left + moves.0, right - moves.1);
    }
    walk.step("The pointers have met or crossed with no mismatch, so this is a palindrome.");
    true
}
