/// Makes `t` a shuffle of `s`, or a near miss with the same letters or the same sum.
pub fn plant(dice: &mut Dice, s: &mut str, t: &mut String) {
    if dice.one_in(2) {
        return;
    }
    let mut letters = s.as_bytes().to_vec();
    dice.shuffle(&mut letters);
    match (dice.below(4), &mut letters[..]) {
        (0, [first, .., last]) => *last = *first,
        (1, [first @ b'b'..=b'z', .., last @ b'a'..=b'y']) => {
            (*first, *last) = (*first - 1, *last + 1)
        }
        _ => {}
    }
    *t = letters.into_iter().map(char::from).collect();
}
