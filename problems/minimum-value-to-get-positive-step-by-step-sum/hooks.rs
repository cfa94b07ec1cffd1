pub fn walkthrough(walk: &mut Walk, nums: &[i32]) -> i32 {
    let (mut totals, mut total, mut lowest) = (Vec::new(), 0, 0);
    let mut lowest_at = None;
    walk.step("Start from 0 for now, and watch how low the total goes. lowest starts at 0 too.");
    walk.array("nums", nums);
    for (i, &num) in nums.iter().enumerate() {
        total += num;
        totals.push(total);
        if total < lowest {
            (lowest, lowest_at) = (total, Some(i));
            walk.step(format!(
                "Add {num}. The total is {total}, the lowest so far."
            ));
        } else {
            walk.step(format!(
                "Add {num}. The total is {total}, so lowest stays {lowest}."
            ));
        }
        walk.array("nums", nums)
            .pointer("i", i)
            .row("total", &totals)
            .chosen(lowest_at);
    }
    let start = 1 - lowest;
    walk.step(format!("A start of {start} lifts the lowest point, {lowest}, to exactly 1. It lifts every other total by the same amount."));
    walk.array("nums", nums)
        .row("total", &totals)
        .row("lifted", totals.iter().map(|total| total + start))
        .chosen(lowest_at);
    start
}
