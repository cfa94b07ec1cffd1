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

pub fn walkthrough(walk: &mut Walk, intervals: &[Vec<i32>]) -> usize {
    let mut sorted = intervals.to_vec();
    sorted.sort_by_key(|interval| interval[1]);
    let (mut free_from, mut kept, mut removed) =
        (sorted[0][1], vec![0], Vec::new());
    walk.step(format!("Sort by end. Keep the first interval, because it leaves the most room for the others. free_from is its end, {free_from}."));
    walk.intervals("sorted", &sorted).chosen(&kept);
    for (i, interval) in sorted.iter().enumerate().skip(1) {
        let (start, end) = (interval[0], interval[1]);
        if start >= free_from {
            walk.step(format!(
                "{start}..{end} starts at or after {free_from}, so keep it."
            ));
            free_from = end;
            kept.push(i);
        } else {
            walk.step(format!("{start}..{end} starts before {free_from}, so it overlaps the last one kept. Remove it, because it ends no sooner."));
            removed.push(i);
        }
        walk.intervals("sorted", &sorted).chosen(&kept).done(&removed);
        walk.var("free_from", free_from).var("removed", removed.len());
    }
    walk.step("Each choice left the most room possible, so no other choice removes fewer.");
    removed.len()
}
