pub fn walkthrough(walk: &mut Walk, first: &[i32], second: &[i32]) -> i32 {
    let (start, end) = (first[0].max(second[0]), first[1].min(second[1]));
    walk.step(format!(
        "Shared time cannot start until both have arrived: start = max({}, {}) = {start}.",
        first[0], second[0]
    ));
    walk.intervals("shifts", &[first, second])
        .current(usize::from(first[0] < start));
    walk.step(format!(
        "It cannot go on after one has left: end = min({}, {}) = {end}.",
        first[1], second[1]
    ));
    walk.intervals("shifts", &[first, second])
        .current(usize::from(first[1] > end));
    if end <= start {
        walk.step(format!(
            "The end, {end}, is not after the start, {start}. They share 0 minutes."
        ));
        return 0;
    }
    walk.step(format!("They share {end} - {start} = {} minutes.", end - start));
    walk.intervals("shifts", &[first, second]);
    walk.intervals("shared", &[[start, end]]).chosen(0);
    end - start
}
