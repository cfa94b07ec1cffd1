/// Spells `s` from the words, adds decoys that straddle them, and sometimes changes one letter.
pub fn plant(dice: &mut Dice, s: &mut String, word_dict: &mut Vec<String>) {
    if word_dict.is_empty() || s.is_empty() || dice.one_in(4) {
        return;
    }
    let length = s.len();
    s.clear();
    while s.len() < length.min(280) {
        *s += &dice.pick(word_dict);
    }
    for _ in 0..dice.below(3) {
        let anywhere = dice.below(s.len());
        let start = dice.pick(&[0, anywhere]);
        let decoy = s[start..dice.between(start + 1, s.len().min(start + 20))]
            .to_owned();
        if word_dict.len() < 1000 && !word_dict.contains(&decoy) {
            word_dict.insert(dice.between(0, word_dict.len()), decoy);
        }
    }
    if dice.one_in(3) {
        let place = dice.below(s.len());
        s.replace_range(place..=place, dice.pick(&["a", "b", "z"]));
    }
}

pub fn walkthrough(walk: &mut Walk, s: &str, word_dict: &[String]) -> bool {
    let prefixes = || std::iter::once('-').chain(s.chars());
    let mut splits = vec![true];
    walk.step("splits says whether the prefix that ends at each letter can be cut into words. The base case is the empty prefix, shown as -, which can.");
    walk.array("s", prefixes()).row("splits", &splits);
    for end in 1..=s.len() {
        let starts: Vec<_> = (0..end)
            .filter(|&start| {
                word_dict.iter().any(|word| *word == s[start..end])
            })
            .collect();
        let good = starts.iter().copied().find(|&start| splits[start]);
        splits.push(good.is_some());
        walk.step(match good {
            Some(start) => format!("\"{}\" is a word, and splits[{start}] just before it is true. So splits[{end}] is true.", &s[start..end]),
            None if starts.is_empty() => format!("\"{}\" does not end in any word, so splits[{end}] is false.", &s[..end]),
            None => format!("\"{}\" ends in a word, but what comes before that word cannot be cut. So splits[{end}] is false.", &s[..end]),
        });
        let picture = walk.array("s", prefixes());
        if let Some(start) = good.or(starts.first().copied()) {
            picture.window(start + 1, end);
        }
        picture.row("splits", &splits).read(starts).current(end);
    }
    walk.step("The last cell covers the whole string, so it is the answer.");
    splits[s.len()]
}
