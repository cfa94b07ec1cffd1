pub fn walkthrough(walk: &mut Walk, points: &[Vec<i32>]) -> i32 {
    let n = points.len();
    let (mut cost, mut joined) = (vec![i32::MAX; n], vec![false; n]);
    let mut total = 0;
    cost[0] = 0;
    walk.step("cost is each point's cheapest known cable to the tree. The tree is empty, and the first point can start it for nothing.");
    walk.array("points", points).row("cost", &cost).replacing(i32::MAX, "∞");
    while let Some(new) =
        (0..n).filter(|&i| !joined[i]).min_by_key(|&i| cost[i])
    {
        joined[new] = true;
        total += cost[new];
        let mut lowered = Vec::new();
        for i in (0..n).filter(|&i| !joined[i]) {
            let cable = (points[i][0] - points[new][0]).abs()
                + (points[i][1] - points[new][1]).abs();
            if cable < cost[i] {
                cost[i] = cable;
                lowered.push(i);
            }
        }
        let effect = match lowered.len() {
            0 => "It lowers no cost".to_owned(),
            _ => format!(
                "It offers a cheaper cable to {}",
                listed(lowered.iter().map(|&i| &points[i]))
            ),
        };
        walk.step(format!(
            "{} is the cheapest outside point, so join it for {}. {effect}.",
            show(&points[new]),
            cost[new]
        ));
        walk.array("points", points)
            .chosen(&joined)
            .current(new)
            .row("cost", &cost)
            .read(&lowered);
        walk.var("total", total);
    }
    walk.step("Every point is joined. Each cable was the cheapest way out of the tree, so the total is the smallest possible.");
    total
}
