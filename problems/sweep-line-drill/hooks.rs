/// A random `k` is nearly always more people than are ever at work.
pub fn plant(dice: &mut Dice, shifts: &mut [Vec<i32>], k: &mut i32) {
    if !dice.one_in(10) {
        *k = dice.int(1, shifts.len() as i32 / 2 + 1);
    }
}

pub fn walkthrough(walk: &mut Walk, shifts: &[Vec<i32>], k: i32) -> i32 {
    let mut events: Vec<(i32, i32)> = shifts
        .iter()
        .flat_map(|shift| [(shift[0], 1), (shift[1], -1)])
        .collect();
    events.sort();
    let changes: Vec<String> =
        events.iter().map(|event| format!("{:+}", event.1)).collect();
    let times: Vec<i32> = events.iter().map(|event| event.0).collect();
    walk.step("Make an event of +1 for each start, and of -1 for each end. Sort the events by time, which is shown above each. count starts at 0.");
    walk.intervals("shifts", shifts);
    walk.array("change", &changes).column_labels(&times);
    let (mut minutes, mut count, mut counts) = (0, 0, Vec::new());
    for (i, &(time, change)) in events.iter().enumerate() {
        let stretch = match times[..i].last() {
            None => format!("Nobody works before time {time}."),
            Some(previous) if count >= k => {
                minutes += time - previous;
                format!(
                    "From {previous} to {time} the count was {count}, which is enough: add {}.",
                    time - previous
                )
            }
            Some(previous) => {
                format!(
                    "From {previous} to {time} the count was {count}, which is below {k}."
                )
            }
        };
        count += change;
        counts.push(count);
        walk.step(format!(
            "{stretch} Now a shift {}.",
            if change > 0 { "starts" } else { "ends" }
        ));
        walk.array("change", &changes)
            .column_labels(&times)
            .current(i)
            .row("count", &counts)
            .read(i.checked_sub(1));
        walk.var("minutes", minutes);
    }
    walk.step(
        "No event is left, and nobody is at work. Every stretch of time has been measured once.",
    );
    minutes
}
