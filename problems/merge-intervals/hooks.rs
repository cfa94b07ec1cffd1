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

pub fn walkthrough(walk: &mut Walk, intervals: &[Vec<i32>]) -> Vec<Vec<i32>> {
    let mut sorted = intervals.to_vec();
    sorted.sort_by_key(|interval| interval[0]);
    walk.step(
        "Sort by start. Then an interval can only overlap the last merged one.",
    );
    walk.intervals("sorted", &sorted);
    let mut merged: Vec<Vec<i32>> = Vec::new();
    for (i, interval) in sorted.iter().enumerate() {
        let (start, end) = (interval[0], interval[1]);
        match merged.last_mut() {
            Some(last) if start <= last[1] => {
                let old = last[1];
                last[1] = old.max(end);
                walk.step(format!(
                    "{start}..{end} starts at or before the last end, {old}, so they overlap. The merged end becomes max({old}, {end}) = {}.",
                    last[1]
                ));
            }
            last => {
                walk.step(match last {
                    Some(last) => format!("{start}..{end} starts after {}, the last end, so it begins a new interval.", last[1]),
                    None => format!("{start}..{end} begins the first merged interval."),
                });
                merged.push(interval.clone());
            }
        }
        walk.intervals("sorted", &sorted).done(0..i).current(i);
        walk.intervals("merged", &merged).chosen(merged.len() - 1);
    }
    merged
}
