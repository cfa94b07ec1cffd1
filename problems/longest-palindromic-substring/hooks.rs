pub fn is_right(s: &str, expected: &str, actual: &str) -> bool {
    actual.len() == expected.len() && s.contains(actual) && actual.bytes().eq(actual.bytes().rev())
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
