/// A long random string nearly always has a spare letter, so some are made of pairs only.
pub fn plant(dice: &mut Dice, s: &mut String) {
    if s.len() >= 2 && dice.one_in(4) {
        let mut letters = s.as_bytes()[..s.len() / 2].repeat(2);
        dice.shuffle(&mut letters);
        *s = letters.into_iter().map(char::from).collect();
    }
}

pub fn walkthrough(walk: &mut Walk, s: &str) -> usize {
    let mut counts = std::collections::BTreeMap::new();
    s.chars().for_each(|letter| *counts.entry(letter).or_insert(0) += 1);
    walk.step("Count each letter. The answer needs only the length, but a palindrome is drawn too, to show that it can be built.");
    walk.map("counts", &counts);
    let (mut built, mut spare) = (String::new(), None);
    for (i, (&letter, &count)) in counts.iter().enumerate() {
        let side = letter.to_string().repeat(count / 2);
        built = format!("{side}{built}{side}");
        spare = spare.or((count % 2 == 1).then_some(letter));
        walk.step(match (count, count % 2) {
            (1, _) => format!("'{letter}' occurs once, so it has no partner."),
            (_, 0) => format!("'{letter}' occurs {count} times. Use them all, half on each end."),
            _ => format!("'{letter}' occurs {count} times. Use {}, half on each end. One is left over.", count - 1),
        });
        walk.map("counts", &counts).current(i);
        walk.var("palindrome", built.as_str()).var("length", built.len());
    }
    if let Some(letter) = spare {
        built.insert(built.len() / 2, letter);
        walk.step(format!("All pairs are used. The middle has room for one spare letter, such as '{letter}', so add 1."));
        walk.var("palindrome", built.as_str()).var("length", built.len());
    } else {
        walk.step("Every letter is in a pair, so none is left for the middle.");
    }
    built.len()
}
