pub fn walkthrough(walk: &mut Walk, cost: &[i32]) -> i32 {
    let top = cost.len();
    let mut reach = vec![0, 0];
    walk.step("reach[i] is the least that you pay before you arrive at position i. You may begin on stair 0 or 1, so both are 0.");
    draw(walk, cost, &reach).current([0, 1]);
    for i in 2..=top {
        let (near, far) =
            (reach[i - 1] + cost[i - 1], reach[i - 2] + cost[i - 2]);
        reach.push(near.min(far));
        walk.step(format!(
            "From stair {}, you pay {} + {} = {near}. From stair {}, you pay {} + {} = {far}. So reach[{i}] = {}.",
            i - 1, reach[i - 1], cost[i - 1], i - 2, reach[i - 2], cost[i - 2], reach[i]
        ));
        draw(walk, cost, &reach).read([i - 2, i - 1]).current(i);
    }
    walk.step(format!("Position {top} is the top, which is free. So reach[{top}] is the answer."));
    draw(walk, cost, &reach).chosen(top);
    reach[top]
}

fn draw<'a>(
    walk: &'a mut Walk,
    cost: &[i32],
    reach: &[i32],
) -> &'a mut Picture {
    walk.array("cost", cost.iter().map(show).chain(["top".to_owned()]))
        .row("reach", (0..=cost.len()).map(|i| reach.get(i)))
}
