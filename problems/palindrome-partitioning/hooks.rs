/// Mirrors a few stretches. Also breaks up long runs of one letter, whose answers are huge: an edge
/// case has the largest.
pub fn plant(dice: &mut Dice, s: &mut String) {
    let mut letters: Vec<char> = s.chars().collect();
    for _ in 0..dice.below(3) {
        let left = dice.below(letters.len());
        let right = dice.between(left, letters.len() - 1);
        for i in 0..(right - left).div_ceil(2) {
            letters[right - i] = letters[left + i];
        }
    }
    for i in 5..letters.len() {
        if letters[i - 5..i].iter().all(|&letter| letter == letters[i]) {
            letters[i] = dice.pick(&['p', 'q', 'r']);
        }
    }
    *s = letters.into_iter().collect();
}

pub fn walkthrough(walk: &mut Walk, s: &str) -> Vec<Vec<String>> {
    walk.step("start is the first letter that is in no piece yet. Try every piece that begins there, shortest first.");
    walk.array("s", s.chars()).pointer("start", 0);
    let mut found = Vec::new();
    extend(walk, s, &[], &mut found);
    walk.step(
        "Every possible next piece has been tried, so no way is missing.",
    );
    found
}

fn extend(
    walk: &mut Walk,
    s: &str,
    pieces: &[String],
    found: &mut Vec<Vec<String>>,
) {
    let start = pieces.concat().len();
    for end in start..s.len() {
        let piece = &s[start..=end];
        let longer = [pieces, &[piece.to_owned()]].concat();
        let is_palindrome = piece.chars().eq(piece.chars().rev());
        let outcome = if !is_palindrome {
            "It is not a palindrome, so skip it."
        } else if end + 1 < s.len() {
            "It is a palindrome, so keep it and cut the rest."
        } else {
            found.push(longer.clone());
            "It is a palindrome, and no letter is left. Record the pieces."
        };
        let at = if end == start { "From" } else { "Back at" };
        walk.step(format!("{at} {}, try \"{piece}\". {outcome}", show(pieces)));
        let picture = walk.array("s", s.chars()).pointer("start", start);
        picture.chosen(0..start).current(start..end + 1);
        walk.items("found", found.iter());
        if is_palindrome {
            extend(walk, s, &longer, found);
        }
    }
}
