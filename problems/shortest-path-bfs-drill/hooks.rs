/// With many stations, every distance is 0 or 1.
pub fn plant(
    dice: &mut Dice,
    _n: &mut i32,
    _roads: &mut [Vec<i32>],
    stations: &mut Vec<i32>,
) {
    if stations.len() < 2000 && !dice.one_in(3) {
        stations.truncate(dice.between(1, 3));
    }
}

pub fn walkthrough(
    walk: &mut Walk,
    n: i32,
    roads: &[Vec<i32>],
    stations: &[i32],
) -> Vec<i32> {
    let mut graph = vec![Vec::new(); n as usize];
    for road in roads {
        graph[road[0] as usize].push(road[1] as usize);
        graph[road[1] as usize].push(road[0] as usize);
    }
    let mut queue: std::collections::VecDeque<usize> =
        stations.iter().map(|&town| town as usize).collect();
    let mut dist: Vec<i32> = (0..n)
        .map(|town| if stations.contains(&town) { 0 } else { -1 })
        .collect();
    walk.step("graph lists each town's neighbours. Every station gets dist 0 and joins the queue. -1 means not reached yet.");
    walk.graph("graph", 0..n).edges(&graph);
    walk.array("dist", &dist);
    walk.queue("queue", &queue);
    while let Some(node) = queue.pop_front() {
        let found: Vec<usize> = graph[node]
            .iter()
            .copied()
            .filter(|&next| dist[next] == -1)
            .collect();
        let here = dist[node];
        for &next in &found {
            dist[next] = here + 1;
            queue.push_back(next);
        }
        walk.step(if found.is_empty() {
            format!("Take town {node}, at distance {here}. It has no neighbour that still needs a distance.")
        } else {
            format!("Take town {node}, at distance {here}. This is the first visit to {}: store {here} + 1 = {}, and add to the queue.", listed(found.iter().map(|town| format!("town {town}"))), here + 1)
        });
        walk.graph("graph", 0..n).edges(&graph);
        walk.array("dist", &dist).read(node).current(&found);
        walk.queue("queue", &queue);
    }
    walk.step("The queue is empty. Towns were taken in order of distance, so each distance is the least. No station reaches a town that still has -1.");
    dist
}
