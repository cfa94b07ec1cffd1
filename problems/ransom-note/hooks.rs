/// A search for each letter is allowed, so a long magazine gets a note of at most this length.
const LONGEST_NOTE: usize = 500;

/// Cuts the note out of the magazine, and often changes one letter of it.
pub fn plant(dice: &mut Dice, note: &mut String, magazine: &str) {
    if magazine.len() > LONGEST_NOTE {
        note.truncate(LONGEST_NOTE);
    }
    if magazine.is_empty() || note.len() > LONGEST_NOTE || dice.one_in(3) {
        return;
    }
    let mut letters = magazine.as_bytes().to_vec();
    dice.shuffle(&mut letters);
    letters.truncate(note.len().max(1));
    if dice.one_in(2) {
        letters[0] = dice.pick(magazine.as_bytes());
    }
    *note = letters.into_iter().map(char::from).collect();
}

pub fn walkthrough(walk: &mut Walk, note: &str, magazine: &str) -> bool {
    let mut stock = std::collections::BTreeMap::new();
    magazine.chars().for_each(|letter| *stock.entry(letter).or_insert(0) += 1);
    walk.step("Count the magazine's letters. stock says how many copies of each are still unused.");
    walk.map("stock", &stock);
    for (i, letter) in note.chars().enumerate() {
        let count = stock.get(&letter).copied().unwrap_or(0);
        stock.insert(letter, 0.max(count - 1));
        walk.step(match count {
            0 => format!("The note needs '{letter}', but the stock has none. So the note cannot be spelled."),
            _ => format!("The note needs '{letter}', and the stock has {count}. Take one, which leaves {}.", count - 1),
        });
        walk.array("ransomNote", note.chars()).done(0..i).current(i);
        walk.map("stock", &stock)
            .read(stock.keys().position(|&key| key == letter));
        if count == 0 {
            return false;
        }
    }
    walk.step("Every letter of the note got its own copy. Any that are left over do not matter.");
    true
}
