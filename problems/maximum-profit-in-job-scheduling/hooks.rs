pub fn is_legal(start_time: &[i32], end_time: &[i32], _profit: &[i32]) -> bool {
    start_time.iter().zip(end_time).all(|(start, end)| start < end)
}

/// Puts each job's times in order, or draws short jobs that often touch. Large inputs always get
/// short jobs, so that scanning for the next job passes and is left to the growth check.
pub fn plant(
    dice: &mut Dice,
    start_time: &mut [i32],
    end_time: &mut [i32],
    _profit: &mut [i32],
) {
    let count = start_time.len() as i32;
    let is_redrawn = count > 3000 || dice.one_in(2);
    let (longest, scale) =
        (dice.pick(&[3, 6, count.min(200)]), dice.pick(&[1, 1, 19_000]));
    for (start, end) in start_time.iter_mut().zip(end_time) {
        if is_redrawn {
            *start = dice.int(1, count + 1) * scale;
            *end = *start + dice.int(1, longest) * scale;
        } else {
            let first = (*start).min(*end).min(999_999_999);
            (*start, *end) = (first, (*start).max(*end).max(first + 1));
        }
    }
}

pub fn walkthrough(
    walk: &mut Walk,
    start_time: &[i32],
    end_time: &[i32],
    profit: &[i32],
) -> i32 {
    let mut jobs: Vec<[i32; 3]> = (0..profit.len())
        .map(|i| [start_time[i], end_time[i], profit[i]])
        .collect();
    jobs.sort_by_key(|job| job[1]);
    let spans: Vec<[i32; 2]> =
        jobs.iter().map(|job| [job[0], job[1]]).collect();
    let mut best = vec![0];
    walk.step("Sort the jobs by end time. best[i] is the largest profit from the first i of them, so best[0] = 0.");
    walk.intervals("jobs", &spans);
    draw(walk, &jobs, &best).current(0);
    for (i, &[start, end, pay]) in jobs.iter().enumerate() {
        let before = jobs.partition_point(|job| job[1] <= start);
        let take = best[before] + pay;
        best.push(best[i].max(take));
        walk.step(format!(
            "The job from {start} to {end} pays {pay}. Binary search finds how many jobs end by its start, which is {before}. Taking it gives best[{before}] + {pay} = {take}, and skipping it gives {}. Keep {}.",
            best[i], best[i + 1]
        ));
        draw(walk, &jobs, &best).read([before, i]).current(i + 1);
    }
    walk.step(
        "The last cell has considered every job, so it holds the answer.",
    );
    draw(walk, &jobs, &best).chosen(jobs.len());
    best[jobs.len()]
}

/// Column `i` holds the last of the first `i` jobs.
fn draw<'a>(
    walk: &'a mut Walk,
    jobs: &[[i32; 3]],
    best: &[i32],
) -> &'a mut Picture {
    let field = |k: usize| {
        std::iter::once(None).chain(jobs.iter().map(move |job| Some(job[k])))
    };
    walk.array("start", field(0))
        .row("end", field(1))
        .row("profit", field(2))
        .row("best", (0..=jobs.len()).map(|i| best.get(i)))
}
