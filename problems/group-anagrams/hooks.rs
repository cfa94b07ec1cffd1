/// Makes some words anagrams of earlier ones, or nearly so.
pub fn plant(dice: &mut Dice, strs: &mut [String]) {
    let rarity = dice.between(1, 4);
    for index in 1..strs.len() {
        let mut letters = strs[dice.below(index)].clone().into_bytes();
        // A copy that is much longer could break the limit on all lengths together.
        if !dice.one_in(rarity)
            || (strs.len() > 100 && letters.len() > strs[index].len())
        {
            continue;
        }
        dice.shuffle(&mut letters);
        match (dice.below(8), &mut letters[..]) {
            (0, [first, second, ..]) => *first = *second,
            (1, [first @ b'b'..=b'z', second @ b'a'..=b'y', ..]) => {
                (*first, *second) = (*first - 1, *second + 1)
            }
            (2, [_, _, _, _, _, _, _, _, _, _, _, _, ..]) => {
                // Counts of 1 and 11, one way round or the other.
                letters = dice.pick(&["abbbbbbbbbbb", "aaaaaaaaaaab"]).into();
            }
            _ => {}
        }
        strs[index] = letters.into_iter().map(char::from).collect();
    }
}

pub fn walkthrough(walk: &mut Walk, strs: &[String]) -> Vec<Vec<String>> {
    let mut groups = std::collections::BTreeMap::<String, Vec<String>>::new();
    walk.step("A hash map, called groups, holds the words for each key. A word's key is its 26 letter counts. Here the zeros are left out, so \"noon\" would be n2o2.");
    for (i, word) in strs.iter().enumerate() {
        let mut key = String::new();
        for letter in ('a'..='z').filter(|&letter| word.contains(letter)) {
            key += &format!("{letter}{}", word.matches(letter).count());
        }
        let outcome = match groups.get(&key) {
            Some(group) => {
                format!("So does \"{}\", so they share a group", group[0])
            }
            None => "That key is new, so start a group".to_owned(),
        };
        walk.step(format!("\"{word}\" has the key {}. {outcome}.", show(&key)));
        groups.entry(key).or_default().push(word.clone());
        walk.array("strs", strs).current(i);
        walk.map("groups", &groups);
    }
    walk.step("Every word is in a group. The map's values are the answer.");
    groups.into_values().collect()
}
