pub fn is_legal(intervals: &[Vec<i32>], _new_interval: &[i32]) -> bool {
    intervals.windows(2).all(|pair| pair[0][1] < pair[1][0])
}

/// Lays the intervals out in a row, and puts the new one's ends on or beside theirs.
pub fn plant(
    dice: &mut Dice,
    intervals: &mut Vec<Vec<i32>>,
    new_interval: &mut Vec<i32>,
) {
    if intervals.is_empty()
        || (is_legal(intervals, new_interval) && dice.one_in(2))
    {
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
        *point = (dice.pick(intervals)[dice.below(2)] + dice.int(-2, 2))
            .clamp(0, 100_000);
    }
    new_interval.sort_unstable();
}

pub fn walkthrough(
    walk: &mut Walk,
    intervals: &[Vec<i32>],
    new_interval: &[i32],
) -> Vec<Vec<i32>> {
    let (mut start, mut end) = (new_interval[0], new_interval[1]);
    let (mut result, mut i) = (Vec::new(), 0);
    walk.step("The list is sorted. So its intervals come in three groups: before the new one, overlapping it, and after it.");
    walk.intervals("intervals", intervals);
    walk.intervals("new", &[[start, end]]);
    while i < intervals.len() && intervals[i][0] <= end {
        let (from, to) = (intervals[i][0], intervals[i][1]);
        if to < start {
            result.push(vec![from, to]);
            walk.step(format!(
                "{from}..{to} ends before {start}, so copy it to the result."
            ));
        } else {
            walk.step(format!("{from}..{to} overlaps {start}..{end}. Merge them: keep the smaller start and the larger end."));
            (start, end) = (start.min(from), end.max(to));
        }
        walk.intervals("intervals", intervals).done(0..i).current(i);
        walk.intervals("new", &[[start, end]]);
        i += 1;
    }
    let place = result.len();
    result.push(vec![start, end]);
    result.extend_from_slice(&intervals[i..]);
    walk.step(format!("No interval that is left starts at or before {end}. Add {start}..{end} to the result, then copy the rest."));
    walk.intervals("result", &result).chosen(place);
    result
}
