/// Few random roads seldom leave the start, so make some go on from a town that is reached.
pub fn plant(
    dice: &mut Dice,
    _n: &mut i32,
    roads: &mut [Vec<i32>],
    start: &mut i32,
) {
    if dice.one_in(4) {
        return;
    }
    let mut reached = vec![*start];
    for road in roads.iter_mut() {
        if dice.one_in(2) {
            road[0] = dice.pick(&reached);
            reached.push(road[1]);
        }
    }
    dice.shuffle(roads);
}

pub fn walkthrough(
    walk: &mut Walk,
    n: i32,
    roads: &[Vec<i32>],
    start: i32,
) -> usize {
    let mut graph = vec![Vec::new(); n as usize];
    for road in roads {
        graph[road[0] as usize].push(road[1] as usize);
    }
    let mut seen = vec![false; n as usize];
    seen[start as usize] = true;
    let mut stack = vec![start as usize];
    walk.step(format!("graph lists the roads that leave each town. The stack holds towns that are seen but not explored. Mark {start} as seen, and push it."));
    walk.graph("graph", 0..n).edges(&graph).done(&seen);
    walk.stack("stack", &stack);
    let mut count = 0;
    while let Some(node) = stack.pop() {
        count += 1;
        let waiting = stack.len();
        for &next in &graph[node] {
            if !std::mem::replace(&mut seen[next], true) {
                stack.push(next);
            }
        }
        walk.step(if graph[node].is_empty() {
            format!("Pop {node} and count it. No road leaves it.")
        } else if stack.len() == waiting {
            format!(
                "Pop {node} and count it. It leads only to towns that are seen, so push nothing."
            )
        } else {
            format!(
                "Pop {node} and count it. It leads to {}, not seen before: mark and push.",
                listed(&stack[waiting..])
            )
        });
        walk.graph("graph", 0..n).edges(&graph).done(&seen).current(node);
        walk.stack("stack", &stack);
        walk.var("count", count);
    }
    walk.step("The stack is empty. No road leads from a seen town to an unseen one, so the count is complete.");
    count
}
