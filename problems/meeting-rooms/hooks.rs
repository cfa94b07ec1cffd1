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
    // Testing every pair is allowed, so a long list has a clash near its front.
    if intervals.len() > 2000 {
        intervals[dice.between(100, 200)] = intervals[dice.below(100)].clone();
    }
}

pub fn walkthrough(walk: &mut Walk, intervals: &[Vec<i32>]) -> bool {
    let mut sorted = intervals.to_vec();
    sorted.sort_by_key(|meeting| meeting[0]);
    walk.step("Sort by start. If any two meetings overlap, then two neighbours overlap too.");
    walk.intervals("sorted", &sorted);
    for i in 1..sorted.len() {
        let (end, start) = (sorted[i - 1][1], sorted[i][0]);
        walk.step(match start < end {
            true => format!("This meeting starts at {start}, but the previous one runs until {end}. They overlap, so one person cannot attend both."),
            false => format!("This meeting starts at {start}, and the previous one ends at {end}. They do not overlap."),
        });
        walk.intervals("sorted", &sorted).read(i - 1).current(i);
        if start < end {
            return false;
        }
    }
    walk.step("No neighbours overlap, so no two meetings do.");
    true
}
