/// With a large `k` the whole string is nearly always the answer.
pub fn plant(dice: &mut Dice, s: &mut str, k: &mut i32) {
    if !dice.one_in(3) {
        *k = dice.between(0, s.len().div_ceil(4)) as i32;
    }
}

pub fn walkthrough(walk: &mut Walk, s: &str, k: i32) -> usize {
    let letters: Vec<char> = s.chars().collect();
    let mut counts = std::collections::BTreeMap::new();
    let (mut left, mut highest) = (0, 0);
    walk.step(format!("Keep the most frequent letter in the window, and change the rest. highest is the highest count so far. The window may grow while length - highest is at most k = {k}."));
    for (right, &letter) in letters.iter().enumerate() {
        let count = counts.entry(letter).or_insert(0);
        *count += 1;
        highest = highest.max(*count);
        let length = right + 1 - left;
        let cost = format!(
            "Add '{letter}'. length - highest is {length} - {highest} = {}",
            length - highest
        );
        if length > highest + k as usize {
            walk.step(format!(
                "{cost}, which is more than k. Remove '{}' on the left, so the window slides.",
                letters[left]
            ));
            counts.entry(letters[left]).and_modify(|count| *count -= 1);
            left += 1;
        } else {
            walk.step(format!("{cost}, so the window grows."));
        }
        walk.array("s", &letters).current(right).window(left, right);
        walk.map("counts", &counts);
    }
    walk.step(format!("The window grew only when it was valid, and never shrank. So its length, {}, is the answer, even if this last window is not valid.", letters.len() - left));
    letters.len() - left
}
