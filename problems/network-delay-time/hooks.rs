/// A network no larger than its links can cover. Usually they do reach every computer.
pub fn plant(
    dice: &mut Dice,
    times: &mut [Vec<i32>],
    n: &mut i32,
    k: &mut i32,
) {
    let links = times.len() as i32;
    let least = (2..100).find(|n| n * (n - 1) >= links).unwrap_or(100);
    *n = dice.int(least, 100.min(links + 1));
    let mut nodes: Vec<i32> = (1..=*n).collect();
    dice.shuffle(&mut nodes);
    *k = nodes[0];
    let mut pairs = Vec::new();
    if !dice.one_in(4) {
        pairs.extend(
            (1..nodes.len()).map(|at| (nodes[dice.below(at)], nodes[at])),
        );
    }
    let mut others: Vec<_> = nodes
        .iter()
        .flat_map(|&a| nodes.iter().map(move |&b| (a, b)))
        .collect();
    others.retain(|pair| pair.0 != pair.1 && !pairs.contains(pair));
    dice.shuffle(&mut others);
    let is_redrawn = dice.one_in(2);
    for (link, (a, b)) in times.iter_mut().zip(pairs.into_iter().chain(others))
    {
        let delay = if is_redrawn { dice.int(0, 10).pow(2) } else { link[2] };
        *link = vec![a, b, delay];
    }
    dice.shuffle(times);
}

pub fn walkthrough(walk: &mut Walk, times: &[Vec<i32>], n: i32, k: i32) -> i32 {
    let mut graph = vec![Vec::new(); n as usize];
    for link in times {
        graph[link[0] as usize - 1].push((link[1] as usize - 1, link[2]));
    }
    let mut reached = vec![None; graph.len()];
    // Kept sorted, to be drawn in the order that a min-heap pops.
    let mut heap = vec![(0, k as usize)];
    walk.step(format!("Each computer is listed with its links and their times. The heap holds arrivals that are still to come: at first, time 0 at computer {k}."));
    walk.graph("computer", 1..=n).weighted_edges(&graph);
    walk.heap("heap of (time, computer)", &heap);
    while !heap.is_empty() {
        let (time, node) = heap.remove(0);
        if let Some(first) = reached[node - 1] {
            walk.step(format!("Pop time {time} at computer {node}. It has had the message since time {first}, so skip this copy."));
        } else {
            reached[node - 1] = Some(time);
            let sent: Vec<_> = graph[node - 1]
                .iter()
                .map(|&(next, delay)| (time + delay, next + 1))
                .collect();
            let then = match sent.len() {
                0 => "It has no links".to_owned(),
                _ => format!(
                    "Add each link's time to {time}, and push {}",
                    listed(&sent)
                ),
            };
            walk.step(format!("Pop time {time} at computer {node}. Nothing can arrive earlier, so this time is final. {then}."));
            heap.extend(sent);
            heap.sort_unstable();
        }
        walk.array("reached at", &reached)
            .column_labels(1..=n)
            .current(node - 1);
        walk.heap("heap of (time, computer)", &heap);
    }
    if reached.contains(&None) {
        walk.step("The heap is empty, and some computer was never reached.");
        return -1;
    }
    walk.step("The heap is empty, and every computer was reached. The latest of their times is the answer.");
    reached.into_iter().flatten().max().unwrap_or(0)
}
