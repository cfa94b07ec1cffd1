const UNREACHED: i32 = 1_000_000_000;

/// Random costs nearly always make a negative cycle. A cost that is at least the change in a
/// town's level cannot, since the changes round a cycle add up to 0.
pub fn plant(
    dice: &mut Dice,
    n: &mut i32,
    roads: &mut [Vec<i32>],
    costs: &mut [i32],
) {
    if dice.one_in(5) {
        return;
    }
    let most = dice.pick(&[3, 20, 500]);
    let level: Vec<i32> = (0..*n).map(|_| dice.int(0, most)).collect();
    let mut reached = vec![0];
    for (road, cost) in roads.iter_mut().zip(costs) {
        if dice.one_in(2) {
            road[0] = dice.pick(&reached);
            reached.push(road[1]);
        }
        *cost = level[road[1] as usize] - level[road[0] as usize]
            + dice.int(0, most);
    }
}

pub fn walkthrough(
    walk: &mut Walk,
    n: i32,
    roads: &[Vec<i32>],
    costs: &[i32],
) -> Vec<i32> {
    let n = n as usize;
    let mut graph = vec![Vec::new(); n];
    for (road, &cost) in roads.iter().zip(costs) {
        graph[road[0] as usize].push((road[1] as usize, cost));
    }
    let mut dist = vec![UNREACHED; n];
    dist[0] = 0;
    walk.step("graph lists the roads from each town, with their costs. dist is the cheapest cost so far. With no road used, only town 0 is reached.");
    walk.graph("graph", 0..n).weighted_edges(&graph);
    walk.array("dist", &dist).replacing(UNREACHED, "∞");
    for round in 1..=n {
        let before = dist.clone();
        let mut sentence =
            format!("Round {round}: copy dist to before, and try every road.");
        let (mut starts, mut lowered) = (Vec::new(), Vec::new());
        for a in (0..n).filter(|&a| before[a] != UNREACHED) {
            for &(b, cost) in &graph[a] {
                if before[a] + cost < dist[b] {
                    dist[b] = before[a] + cost;
                    let sign = if cost < 0 { '-' } else { '+' };
                    sentence += &format!(
                        " The road from {a} lowers town {b} to {} {sign} {} = {}.",
                        before[a],
                        cost.abs(),
                        dist[b]
                    );
                    starts.push(a);
                    lowered.push(b);
                }
            }
        }
        if lowered.is_empty() {
            sentence += " Nothing changes, so no later round would change anything. These costs are final.";
        }
        walk.step(sentence);
        walk.graph("graph", 0..n).weighted_edges(&graph);
        walk.array("before", &before)
            .read(&starts)
            .row("dist", &dist)
            .current(&lowered)
            .replacing(UNREACHED, "∞");
        if lowered.is_empty() {
            return dist;
        }
    }
    walk.step(format!("Round {n} still lowered a cost. A route with as many roads as there are towns visits a town twice, so it uses a negative cycle."));
    Vec::new()
}
