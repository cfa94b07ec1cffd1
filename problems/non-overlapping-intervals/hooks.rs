/// Mixes short and long intervals on a stretch where about half of them can stay.
pub fn plant(dice: &mut Dice, intervals: &mut Vec<Vec<i32>>) {
    if dice.one_in(2) {
        let reach = (intervals.len() as i32 + 1).min(49_990);
        intervals.fill_with(|| {
            let start = dice.int(-reach, reach);
            vec![start, start + dice.pick(&[1, 1, 2, 2, 3, 4, 10])]
        });
    }
}
