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

pub fn walkthrough(walk: &mut Walk, intervals: &[Vec<i32>]) -> i32 {
    let mut events: Vec<_> = intervals
        .iter()
        .flat_map(|times| [(times[0], 1), (times[1], -1)])
        .collect();
    events.sort_unstable();
    let (mut totals, mut in_use, mut most) = (Vec::new(), 0, 0);
    walk.step("Each meeting gives two events: a change of 1 at its start, and -1 at its end. Sort them by time, with ends first on a tie.");
    walk.intervals("meetings", intervals);
    for (i, &(time, change)) in events.iter().enumerate() {
        in_use += change;
        most = most.max(in_use);
        totals.push(in_use);
        walk.step(match change {
            1 => format!("At {time}, a meeting starts and takes a room."),
            _ => format!("At {time}, a meeting ends and frees its room."),
        });
        let picture =
            walk.array("time", events.iter().map(|event| event.0)).current(i);
        picture
            .row("change", events.iter().map(|event| event.1))
            .row("in use", &totals);
        walk.var("most", most);
    }
    walk.step(format!(
        "The largest number of rooms in use at one moment was {most}, so that many are enough."
    ));
    most
}
