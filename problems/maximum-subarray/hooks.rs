pub fn walkthrough(walk: &mut Walk, nums: &[i32]) -> i32 {
    let (mut ending, mut start) = (vec![nums[0]], 0);
    let (mut best, mut bounds) = (nums[0], 0..1);
    walk.step("ending is the largest sum of a subarray that ends at each item. The first item has only itself.");
    walk.array("nums", nums).row("ending", &ending).current(0);
    for (i, &item) in nums.iter().enumerate().skip(1) {
        let before = ending[i - 1];
        ending.push(item.max(before + item));
        if before > 0 {
            walk.step(format!(
                "The previous sum, {before}, is positive, so extend it with {item}. That makes {}.",
                ending[i]
            ));
        } else {
            start = i;
            walk.step(format!(
                "The previous sum, {before}, cannot help. Start a new subarray at {item}."
            ));
        }
        if ending[i] > best {
            (best, bounds) = (ending[i], start..i + 1);
        }
        walk.array("nums", nums)
            .window(start, i)
            .row("ending", &ending)
            .read(i - 1)
            .current(i);
        walk.var("best", best);
    }
    walk.step(format!(
        "The best subarray may end anywhere, so the answer is the largest ending, {best}."
    ));
    walk.array("nums", nums).chosen(bounds).row("ending", &ending);
    best
}
