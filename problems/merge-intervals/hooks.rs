/// Intervals drawn freely nearly always merge into one, so scatter short ones instead.
pub fn plant(dice: &mut Dice, intervals: &mut Vec<Vec<i32>>) {
    if dice.one_in(3) {
        return;
    }
    let span = (intervals.len() as i32 * dice.int(2, 5)).min(10_000);
    let floor = dice.pick(&[0, 0, 10_000 - span]);
    for interval in intervals {
        let start = floor + dice.int(0, span);
        let length = dice.pick(&[0, 0, 0, 1, 1, 2, 3, 7]);
        *interval = vec![start, (start + length).min(10_000)];
    }
}
