/// Random brackets are almost never well formed. Builds a string that is, and may spoil it once.
pub fn plant(dice: &mut Dice, s: &mut String) {
    if s.len() < 2 || dice.one_in(6) {
        return;
    }
    let (mut brackets, mut owed) = (Vec::new(), Vec::new());
    let closes_one_in = dice.between(2, 4);
    for _ in 0..s.len() / 2 {
        let (opener, closer) = dice.pick(&[('(', ')'), ('[', ']'), ('{', '}')]);
        brackets.push(opener);
        owed.push(closer);
        while !owed.is_empty() && dice.one_in(closes_one_in) {
            brackets.extend(owed.pop());
        }
    }
    brackets.extend(owed.iter().rev());
    let place = dice.below(brackets.len() - 1);
    match dice.below(10) {
        0..=2 => brackets.swap(place, place + 1),
        3 => brackets[place] = dice.pick(&['(', ')', '[', ']', '{', '}']),
        4 => brackets.truncate(place + 1),
        5 => brackets = brackets.split_off(place + 1),
        _ => {}
    }
    *s = brackets.into_iter().collect();
}

pub fn walkthrough(walk: &mut Walk, s: &str) -> bool {
    let mut expected = Vec::new();
    for (i, bracket) in s.chars().enumerate() {
        let closer =
            "([{".find(bracket).and_then(|kind| ")]}".chars().nth(kind));
        let top = expected.last().copied();
        let fits = closer.is_some() || top == Some(bracket);
        walk.step(match (closer, top) {
            (Some(closer), _) => {
                expected.push(closer);
                format!(
                    "'{bracket}' opens. It must close before any older one, so push '{closer}'."
                )
            }
            (None, Some(_)) if fits => {
                expected.pop();
                format!("'{bracket}' is the closer on top of the stack, so pop it.")
            }
            (None, Some(top)) => {
                format!("'{bracket}' comes, but '{top}' must come first: not valid.")
            }
            (None, None) => format!("'{bracket}' comes, but nothing is open: not valid."),
        });
        walk.array("s", s.chars()).pointer("i", i);
        walk.stack("expected", &expected);
        if !fits {
            return false;
        }
    }
    walk.step(match expected.len() {
        0 => "The text has ended and the stack is empty, so every bracket was closed.",
        _ => "The text has ended but the stack is not empty, so a bracket was never closed.",
    });
    expected.is_empty()
}
