pub fn walkthrough(
    walk: &mut Walk,
    heights: &[i32],
    trails: &[Vec<i32>],
) -> Vec<i32> {
    let n = heights.len();
    let mut graph = vec![Vec::new(); n];
    for trail in trails {
        let (a, b) = (trail[0] as usize, trail[1] as usize);
        let weight = (heights[a] - heights[b]).pow(2);
        graph[a].push((b, weight));
        graph[b].push((a, weight));
    }
    let (mut dist, mut finished) = (vec![i32::MAX; n], vec![false; n]);
    dist[0] = 0;
    // A sorted set pops in a min-heap's order, and can be drawn in that order.
    let mut heap = std::collections::BTreeSet::from([(0, 0)]);
    walk.step("graph lists each hut's trails, with their costs: the height difference, squared. dist is the cheapest cost found so far: 0 for hut 0, and ∞ for the rest. The heap starts with hut 0.");
    walk.graph("graph", 0..n).weighted_edges(&graph);
    walk.array("dist", &dist).replacing(i32::MAX, "∞");
    walk.heap("heap of (cost, hut)", &heap);
    while let Some((cost, node)) = heap.pop_first() {
        let mut sentence = format!("Pop hut {node} at cost {cost}");
        let mut lowered = Vec::new();
        if cost > dist[node] {
            sentence += &format!(
                ". Its dist is already {}, so this entry is out of date. Skip it.",
                dist[node]
            );
        } else {
            finished[node] = true;
            sentence += ". Nothing cheaper is left, so this cost is final.";
            for &(next, weight) in &graph[node] {
                let new = cost + weight;
                if new < dist[next] {
                    let old = if dist[next] == i32::MAX {
                        "∞".to_owned()
                    } else {
                        show(&dist[next])
                    };
                    sentence += &format!(
                        " Hut {next}: {cost} + {weight} = {new} beats {old}, so store and push it."
                    );
                    dist[next] = new;
                    heap.insert((new, next));
                    lowered.push(next);
                }
            }
            if lowered.is_empty() {
                sentence += " No trail from it lowers a cost.";
            }
        }
        walk.step(sentence);
        walk.graph("graph", 0..n).weighted_edges(&graph);
        walk.array("dist", &dist)
            .replacing(i32::MAX, "∞")
            .chosen(&finished)
            .current(&lowered);
        walk.heap("heap of (cost, hut)", &heap);
    }
    walk.step("The heap is empty, so every cost is final. A hut that still has ∞ cannot be reached, and gets -1.");
    dist.iter().map(|&cost| if cost == i32::MAX { -1 } else { cost }).collect()
}
