const LETTERS: [&str; 8] =
    ["abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"];

pub fn walkthrough(walk: &mut Walk, digits: &str) -> Vec<String> {
    let mut found = Vec::new();
    if digits.is_empty() {
        walk.step("There are no digits, so there are no words.");
        return found;
    }
    let keys: Vec<&str> = digits
        .bytes()
        .map(|digit| LETTERS[usize::from(digit - b'2')])
        .collect();
    walk.step("Look up the letters of each digit. The word takes one letter from each, from left to right.");
    walk.array("digits", digits.chars()).row("letters", &keys);
    let mut calls: Vec<String> =
        keys[0].chars().rev().map(String::from).collect();
    let mut previous_length = 0;
    while let Some(word) = calls.pop() {
        let (before, letter) = word.split_at(word.len() - 1);
        let action = match word.len() > previous_length {
            true => format!("Choose {letter}."),
            false => format!("Backtrack to \"{before}\" and choose {letter}."),
        };
        previous_length = word.len();
        if let Some(key) = keys.get(word.len()) {
            calls.extend(key.chars().rev().map(|next| format!("{word}{next}")));
            walk.step(format!(
                "{action} The next digit offers {}.",
                listed(key.chars())
            ));
        } else {
            walk.step(format!(
                "{action} Every digit has a letter, so record \"{word}\"."
            ));
            found.push(word.clone());
        }
        let picture =
            walk.array("digits", digits.chars()).row("letters", &keys);
        picture.row("word", word.chars()).current(before.len());
        walk.items("found", &found);
    }
    walk.step(
        "Every letter of every digit has been tried, so no word is missing.",
    );
    found
}
