/// Fills a few rooms with meetings in turn, so that a room often changes hands with no gap.
pub fn plant(dice: &mut Dice, intervals: &mut Vec<Vec<i32>>) {
    if dice.one_in(2) {
        return;
    }
    let mut free_from = vec![0; dice.between(1, intervals.len().min(40))];
    for meeting in intervals.iter_mut() {
        let room = dice.below(free_from.len());
        let start = free_from[room] + dice.pick(&[0, 0, 1, 2, 6]);
        free_from[room] = start + dice.int(1, 5);
        *meeting = vec![start, free_from[room]];
    }
    dice.shuffle(intervals);
}
