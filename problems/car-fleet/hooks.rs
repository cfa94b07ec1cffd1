/// Gives the cars nearly the same arrival time, so that many only just meet or only just miss.
pub fn plant(
    dice: &mut Dice,
    target: &mut i32,
    position: &[i32],
    speed: &mut [i32],
) {
    if dice.one_in(3) {
        let time = dice.int(1, 4);
        for (pace, start) in speed.iter_mut().zip(position) {
            *pace = ((*target - start) / time + dice.int(-1, 1))
                .clamp(1, 1_000_000);
        }
    }
}

pub fn walkthrough(
    walk: &mut Walk,
    target: i32,
    position: &[i32],
    speed: &[i32],
) -> usize {
    let mut cars: Vec<_> = position.iter().zip(speed).collect();
    cars.sort();
    let rounded = |time: f64| (time * 1e6).round() / 1e6;
    let (mut leaders, mut slowest) = (Vec::new(), 0.0);
    let mut times = vec![None; cars.len()];
    walk.step(format!("Sort the cars by position. They drive to the right, towards {target}. Start with the car in front, because nothing can hold it up."));
    walk.array("position", cars.iter().map(|car| car.0))
        .row("speed", cars.iter().map(|car| car.1));
    for (i, &(&start, &pace)) in cars.iter().enumerate().rev() {
        let time = f64::from(target - start) / f64::from(pace);
        let (own, ahead) = (rounded(time), rounded(slowest));
        let outcome = if leaders.is_empty() {
            "It leads the first fleet.".to_owned()
        } else if time > slowest {
            format!(
                "The fleet ahead arrives sooner, at {ahead}, so this car leads a new fleet."
            )
        } else if time < slowest {
            format!(
                "The fleet ahead needs {ahead}, so this car catches up and joins it."
            )
        } else {
            "The fleet ahead needs the same time, so this car joins it exactly at the target.".to_owned()
        };
        if time > slowest {
            leaders.push(i);
            slowest = time;
        }
        times[i] = Some(own.to_string());
        walk.step(format!("Alone, the car at {start} needs the time ({target} - {start}) / {pace} = {own}. {outcome}"));
        walk.array("position", cars.iter().map(|car| car.0))
            .current(i)
            .row("speed", cars.iter().map(|car| car.1))
            .row("time", &times)
            .chosen(&leaders);
        walk.var("slowest", rounded(slowest).to_string())
            .var("fleets", leaders.len());
    }
    walk.step(format!("Each fleet has one leader, so the answer is the number of leaders: {}.", leaders.len()));
    leaders.len()
}
