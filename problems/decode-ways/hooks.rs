/// A stray zero can bring a huge count back to 0, so the answer alone does not bound the steps.
pub fn is_legal(s: &str) -> bool {
    (0..s.len()).all(|start| {
        let (mut earlier, mut ways, mut previous) = (0_i64, 1_i64, b'0');
        s[start..].bytes().all(|digit| {
            let is_pair = (*b"10"..=*b"26").contains(&[previous, digit]);
            (earlier, ways) =
                (ways, ways * i64::from(digit != b'0') + earlier * i64::from(is_pair));
            previous = digit;
            ways <= i64::from(i32::MAX)
        })
    })
}

/// Drawn digits nearly always hold a stray zero, so this often writes out a real word instead.
pub fn plant(dice: &mut Dice, s: &mut String) {
    let length = s.len();
    if dice.one_in(2) {
        *s = (0..length).map(|_| dice.int(1, 26).to_string()).collect();
        s.truncate(length);
    }
    while !is_legal(s) {
        let place = dice.below(length);
        s.replace_range(place..=place, "7");
    }
}
