/// Small changes of both signs make totals come again.
pub fn plant(dice: &mut Dice, changes: &mut [i32]) {
    if !dice.one_in(3) {
        let most = dice.int(1, 6);
        changes.fill_with(|| dice.int(-most, most));
    }
}

pub fn walkthrough(walk: &mut Walk, changes: &[i32]) -> usize {
    let mut first = std::collections::BTreeMap::from([(0, 0)]);
    let (mut total, mut best) = (0, 0..0);
    walk.step("The map, first, holds each total and the position where it first appeared. A position is the number of items read. The base case is the total 0, at position 0.");
    let positions = 1..=changes.len();
    walk.array("changes", changes).column_labels(positions.clone());
    walk.map("first", &first);
    for (i, change) in changes.iter().enumerate() {
        total += change;
        let end = i + 1;
        let start = *first.entry(total).or_insert(end);
        if end - start > best.len() {
            best = start..end;
        }
        walk.step(if start == end {
            format!("Add {change}: the total is {total}. It is new, so store it with position {end}.")
        } else {
            format!("Add {change}: the total is {total}, as it was at position {start}. The run since then sums to 0, and its length is {end} - {start} = {}.", end - start)
        });
        walk.array("changes", changes)
            .column_labels(positions.clone())
            .current(i)
            .window(start, i);
        walk.map("first", &first);
        walk.var("total", total).var("best", best.len());
    }
    walk.step(format!(
        "Every end has been tried with its earliest start, so the answer is {}.",
        best.len()
    ));
    walk.array("changes", changes).column_labels(positions).chosen(&best);
    best.len()
}
