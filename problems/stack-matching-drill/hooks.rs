/// Often closes the latest open letter, which makes nested pairs.
pub fn plant(dice: &mut Dice, s: &mut String) {
    if dice.one_in(3) {
        return;
    }
    let mut open = Vec::new();
    for mut letter in std::mem::take(s).chars() {
        if letter.is_ascii_lowercase() {
            open.push(letter);
        } else if !dice.one_in(5) {
            letter = open.pop().unwrap_or(letter).to_ascii_uppercase();
        }
        s.push(letter);
    }
}

pub fn walkthrough(walk: &mut Walk, s: &str) -> String {
    let mut stack: Vec<char> = Vec::new();
    walk.step("The stack holds the letters that remain, with the latest on top. It starts empty.");
    walk.array("s", s.chars());
    walk.stack("stack", &stack);
    for (i, letter) in s.chars().enumerate() {
        let small = letter.to_ascii_lowercase();
        let top = stack.last().copied();
        if letter != small && top == Some(small) {
            stack.pop();
            walk.step(format!(
                "'{letter}' cancels the '{small}' on top. Pop it."
            ));
        } else {
            stack.push(letter);
            walk.step(match top {
                _ if letter == small => {
                    format!("'{letter}' is small, so it may be cancelled later. Push it.")
                }
                Some(top) => {
                    format!("'{letter}' needs '{small}' on top, but finds '{top}'. Push it.")
                }
                None => {
                    format!("The stack is empty, so '{letter}' has nothing to cancel. Push it.")
                }
            });
        }
        walk.array("s", s.chars()).current(i);
        walk.stack("stack", &stack);
    }
    walk.step(
        "Every letter is read. The stack, from bottom to top, is what is left.",
    );
    stack.into_iter().collect()
}
