/// Mirrors the letters and digits, leaving the symbols where they are, and may then spoil a pair.
pub fn plant(dice: &mut Dice, s: &mut String) {
    if dice.one_in(3) {
        return;
    }
    let mut text = s.clone().into_bytes();
    if dice.one_in(3) {
        let symbol = dice.pick(b"__ ,.:`[@");
        text.iter_mut().for_each(|mark| *mark = dice.pick(&[*mark, *mark, symbol]));
    }
    let kept: Vec<usize> = (0..text.len()).filter(|&at| text[at].is_ascii_alphanumeric()).collect();
    let pairs: Vec<_> = kept.iter().zip(kept.iter().rev()).take(kept.len() / 2).collect();
    for &(&left, &right) in &pairs {
        text[right] =
            dice.pick(&[text[left].to_ascii_lowercase(), text[left].to_ascii_uppercase()]);
    }
    if !pairs.is_empty() && dice.one_in(2) {
        let (&left, &right) = dice.pick(&pairs);
        let digit = b'0' + dice.below(10) as u8;
        (text[left], text[right]) =
            dice.pick(&[(digit, digit + 32), (text[left], digit), (digit, b'5'), (b'z', b'A')]);
    }
    *s = text.into_iter().map(char::from).collect();
}
