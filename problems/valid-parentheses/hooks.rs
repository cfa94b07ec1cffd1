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
