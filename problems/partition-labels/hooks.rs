/// Draws each letter from a small window that moves along a shuffled alphabet, so that some
/// stretches are chained together and others can be cut apart.
pub fn plant(dice: &mut Dice, s: &mut String) {
    if dice.one_in(4) {
        return;
    }
    let mut alphabet: Vec<char> = ('a'..='z').collect();
    dice.shuffle(&mut alphabet);
    let (width, mut first) = (dice.between(2, 4), 0);
    let stay = dice.between(2, 3 + s.len() / 6);
    *s = (0..s.len())
        .map(|_| {
            if dice.one_in(stay) {
                first = (first + dice.pick(&[1, width])).min(26 - width);
            }
            alphabet[first + dice.below(width)]
        })
        .collect();
}

pub fn walkthrough(walk: &mut Walk, s: &str) -> Vec<usize> {
    let last: Vec<usize> =
        s.chars().filter_map(|letter| s.rfind(letter)).collect();
    let (mut lengths, mut start, mut end) = (Vec::new(), 0, 0);
    walk.step("First find the last index of each letter. end will be the furthest of these among the letters seen so far.");
    walk.array("s", s.chars()).row("last", &last);
    for (i, letter) in s.chars().enumerate() {
        let change = if last[i] > end { "moves to" } else { "stays at" };
        end = end.max(last[i]);
        let mut text = format!(
            "The last {letter} is at index {}, so end {change} {end}.",
            last[i]
        );
        if i == end {
            lengths.push(end - start + 1);
            text += &format!(
                " The scan is at end, so no letter of \"{}\" appears later. Cut here.",
                &s[start..=end]
            );
        }
        walk.step(text);
        let picture = walk.array("s", s.chars()).done(0..start).current(i);
        picture.row("last", &last).pointer("end", end);
        walk.items("lengths", &lengths);
        if i == end {
            start = i + 1;
        }
    }
    walk.step("Every cut that splits no letter was made, so there cannot be more pieces.");
    lengths
}
