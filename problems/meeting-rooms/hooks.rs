/// Books a day with no clash, and sometimes lets one meeting overrun into the next.
pub fn plant(dice: &mut Dice, intervals: &mut Vec<Vec<i32>>) {
    if intervals.len() < 2 || dice.one_in(4) {
        return;
    }
    let longest = dice.pick(&[1, 2, 3, 50]);
    let mut clock = 0;
    for meeting in intervals.iter_mut() {
        let start = clock + dice.pick(&[0, 0, 1, longest]);
        clock = start + dice.int(1, longest);
        *meeting = vec![start, clock];
    }
    if dice.one_in(3) {
        let late = dice.below(intervals.len() - 1);
        intervals[late][1] = intervals[late + 1][0] + 1;
    }
    if !dice.one_in(4) {
        dice.shuffle(intervals);
    }
}
