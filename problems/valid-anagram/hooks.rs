/// Makes `t` a shuffle of `s`, or a near miss with the same letters or the same sum.
pub fn plant(dice: &mut Dice, s: &mut str, t: &mut String) {
    if dice.one_in(2) {
        return;
    }
    let mut letters = s.as_bytes().to_vec();
    dice.shuffle(&mut letters);
    match (dice.below(4), &mut letters[..]) {
        (0, [first, .., last]) => *last = *first,
        (1, [first @ b'b'..=b'z', .., last @ b'a'..=b'y']) => {
            (*first, *last) = (*first - 1, *last + 1)
        }
        _ => {}
    }
    *t = letters.into_iter().map(char::from).collect();
}

pub fn walkthrough(walk: &mut Walk, s: &str, t: &str) -> bool {
    let mut counts = std::collections::BTreeMap::new();
    for (name, word, change, action) in
        [("s", s, 1, "add 1 to"), ("t", t, -1, "subtract 1 from")]
    {
        for (i, letter) in word.chars().enumerate() {
            *counts.entry(letter).or_insert(0) += change;
            walk.step(format!(
                "Read '{letter}' in {name}, and {action} its count."
            ));
            walk.array(name, word.chars()).current(i);
            walk.map("counts", &counts);
        }
    }
    let uneven = counts.iter().find(|&(_, &count)| count != 0);
    walk.step(match uneven {
        Some((letter, count)) => format!("The count of '{letter}' is {count}, not 0. The words do not have equally many, so they are not anagrams."),
        None => "Every count is 0, so each letter occurs equally often in both words.".to_owned(),
    });
    uneven.is_none()
}
