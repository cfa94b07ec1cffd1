use std::collections::BTreeMap;

/// Makes `s1` a shuffled part of `s2`, often with one letter changed.
pub fn plant(dice: &mut Dice, s1: &mut String, s2: &str) {
    if s2.is_empty() || dice.one_in(4) {
        return;
    }
    let length = dice.between(1, s1.len().clamp(1, s2.len()));
    let start = dice.between(0, s2.len() - length);
    let mut letters = s2.as_bytes()[start..start + length].to_vec();
    if dice.one_in(2) {
        letters[dice.below(length)] = dice.pick(s2.as_bytes());
    }
    dice.shuffle(&mut letters);
    *s1 = letters.into_iter().map(char::from).collect();
}

fn counts(text: &str) -> BTreeMap<char, usize> {
    text.chars().map(|letter| (letter, text.matches(letter).count())).collect()
}

pub fn walkthrough(walk: &mut Walk, s1: &str, s2: &str) -> bool {
    let (m, need) = (s1.len(), counts(s1));
    walk.step(format!("need counts the letters of s1. have will count those of the window, whose length is at most {m}."));
    walk.map("need", &need);
    for (right, letter) in s2.char_indices() {
        let left = (right + 1).saturating_sub(m);
        let have = counts(&s2[left..=right]);
        let change = match left {
            0 => format!("'{letter}' enters."),
            _ => format!(
                "'{letter}' enters, and '{}' leaves.",
                &s2[left - 1..left]
            ),
        };
        let result = match (have == need, right + 1 < m) {
            (true, _) => {
                "Now have equals need, so the window is s1 in some order."
            }
            (_, true) => "The window is still too short to match.",
            _ => "The counts differ from need.",
        };
        walk.step(format!("{change} {result}"));
        walk.array("s2", s2.chars()).window(left, right).current(right);
        walk.map("have", &have);
        if have == need {
            return true;
        }
    }
    walk.step("The window has reached the end of s2, and it never matched.");
    false
}
