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
        let decoy = s[start..dice.between(start + 1, s.len().min(start + 20))].to_owned();
        if word_dict.len() < 1000 && !word_dict.contains(&decoy) {
            word_dict.insert(dice.between(0, word_dict.len()), decoy);
        }
    }
    if dice.one_in(3) {
        let place = dice.below(s.len());
        s.replace_range(place..=place, dice.pick(&["a", "b", "z"]));
    }
}
