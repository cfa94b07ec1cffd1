/// Makes some words anagrams of earlier ones, or nearly so.
pub fn plant(dice: &mut Dice, strs: &mut [String]) {
    let rarity = dice.between(1, 4);
    for index in 1..strs.len() {
        let mut letters = strs[dice.below(index)].clone().into_bytes();
        // A copy that is much longer could break the limit on all lengths together.
        if !dice.one_in(rarity) || (strs.len() > 100 && letters.len() > strs[index].len()) {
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
