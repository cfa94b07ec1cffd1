use std::collections::BTreeMap;

/// Counting every window is allowed, so a `p` that is shorter than `s` is cut to this length.
const LONGEST: usize = 200;

/// Writes shuffled copies of `p` into `s`, where they may overlap and spoil each other.
pub fn plant(dice: &mut Dice, s: &mut String, p: &mut String) {
    if p.len() < s.len() {
        p.truncate(LONGEST);
    }
    if s.is_empty() || dice.one_in(4) {
        return;
    }
    p.truncate(dice.pick(&[3, 6, LONGEST]).min(s.len().div_ceil(2)));
    let (mut letters, mut copy) =
        (s.clone().into_bytes(), p.clone().into_bytes());
    for _ in 0..dice.between(1, 4) {
        dice.shuffle(&mut copy);
        let start = dice.between(0, s.len() - p.len());
        letters[start..start + p.len()].copy_from_slice(&copy);
    }
    *s = letters.into_iter().map(char::from).collect();
}

fn counts(text: &str) -> BTreeMap<char, usize> {
    text.chars().map(|letter| (letter, text.matches(letter).count())).collect()
}

pub fn walkthrough(walk: &mut Walk, s: &str, p: &str) -> Vec<usize> {
    let (m, need, mut starts) = (p.len(), counts(p), Vec::new());
    walk.step(format!("need counts the letters of p. have will count those of the window, whose length is at most {m}."));
    walk.map("need", &need);
    for (right, letter) in s.char_indices() {
        let left = (right + 1).saturating_sub(m);
        let have = counts(&s[left..=right]);
        let change = match left {
            0 => format!("'{letter}' enters."),
            _ => format!(
                "'{letter}' enters, and '{}' leaves.",
                &s[left - 1..left]
            ),
        };
        walk.step(match (have == need, right + 1 < m) {
            (true, _) => format!(
                "{change} have equals need, so record the start, {left}."
            ),
            (_, true) => {
                format!("{change} The window is still too short to match.")
            }
            _ => format!("{change} The counts differ from need."),
        });
        starts.extend((have == need).then_some(left));
        walk.array("s", s.chars()).window(left, right).current(right);
        walk.map("have", &have);
        walk.items("starts", &starts);
    }
    walk.step(
        "The window has reached the end of s, so every start has been tested.",
    );
    starts
}
