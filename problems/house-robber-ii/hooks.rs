pub fn walkthrough(walk: &mut Walk, nums: &[i32]) -> i32 {
    if let [only] = *nums {
        walk.step(format!(
            "A single house has no neighbour, so take its {only}."
        ));
        return only;
    }
    walk.step("The first and the last house cannot both be taken, so solve two straight rows. In each, best is the most coins from the houses so far. Before any house, it is 0.");
    let without_first = rob_without(walk, nums, 0, "first");
    let without_last = rob_without(walk, nums, nums.len() - 1, "last");
    let most = without_first.max(without_last);
    walk.step(format!("Every allowed choice lies in one of the two rows, so the answer is max({without_first}, {without_last}) = {most}."));
    most
}

fn rob_without(
    walk: &mut Walk,
    nums: &[i32],
    left_out: usize,
    end: &str,
) -> i32 {
    let mut table = vec![None; nums.len()];
    let (mut earlier, mut best) = (0, 0);
    for i in (0..nums.len()).filter(|&i| i != left_out) {
        let (skip, take) = (best, earlier + nums[i]);
        walk.step(format!("Without the {end} house: skipping house {i} keeps {skip}, and taking it gives {earlier} + {} = {take}. Keep {}.", nums[i], skip.max(take)));
        (earlier, best) = (best, skip.max(take));
        table[i] = Some(best);
        let sources: Vec<usize> =
            (i.saturating_sub(2)..i).filter(|&j| j != left_out).collect();
        walk.array("nums", nums)
            .done(left_out)
            .read(i)
            .row("best", &table)
            .read(sources)
            .current(i);
    }
    best
}
