pub fn is_legal(intervals: &[Vec<i32>], _new_interval: &[i32]) -> bool {
    intervals.windows(2).all(|pair| pair[0][1] < pair[1][0])
}

/// Lays the intervals out in a row, and puts the new one's ends on or beside theirs.
pub fn plant(dice: &mut Dice, intervals: &mut Vec<Vec<i32>>, new_interval: &mut Vec<i32>) {
    if intervals.is_empty() || (is_legal(intervals, new_interval) && dice.one_in(2)) {
        return;
    }
    let widest = 50_000 / intervals.len() as i32;
    let stride = dice.pick(&[1, 2, 3, 4, widest]);
    let mut end = dice.int(-1, 0);
    for interval in intervals.iter_mut() {
        let start = end + dice.int(1, stride);
        end = start + dice.int(0, stride);
        *interval = vec![start, end];
    }
    for point in new_interval.iter_mut() {
        *point = (dice.pick(intervals)[dice.below(2)] + dice.int(-2, 2)).clamp(0, 100_000);
    }
    new_interval.sort_unstable();
}
