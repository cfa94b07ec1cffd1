pub fn walkthrough(walk: &mut Walk, temperatures: &[i32]) -> Vec<usize> {
    let mut waits = vec![None; temperatures.len()];
    let mut waiting: Vec<usize> = Vec::new();
    for (today, &temperature) in temperatures.iter().enumerate() {
        let kept =
            waiting.partition_point(|&day| temperatures[day] >= temperature);
        let popped: Vec<usize> = waiting.drain(kept..).rev().collect();
        let mut text = format!("Day {today} has temperature {temperature}.");
        for &day in &popped {
            waits[day] = Some(today - day);
            text += &format!(
                " Day {day} ({}) is colder: pop it, with a wait of {today} - {day} = {}.",
                temperatures[day],
                today - day
            );
        }
        text += &match waiting.last() {
            Some(&day) => format!(
                " Day {day} ({}) is not colder, so it keeps waiting.",
                temperatures[day]
            ),
            None => " The stack of waiting days is empty.".to_owned(),
        };
        waiting.push(today);
        walk.step(format!("{text} Push day {today}."));
        walk.array("temperatures", temperatures)
            .current(today)
            .row("waits", &waits)
            .chosen(&popped);
        walk.stack("waiting (day:temperature)", &waiting)
            .notes(waiting.iter().map(|&day| temperatures[day]));
    }
    let waits: Vec<usize> =
        waits.iter().map(|wait| wait.unwrap_or(0)).collect();
    walk.step("No warmer day came for the days that are still on the stack, so they get 0.");
    walk.array("temperatures", temperatures)
        .row("waits", &waits)
        .chosen(&waiting);
    waits
}
