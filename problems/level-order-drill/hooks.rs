pub fn walkthrough(walk: &mut Walk, root: &Tree) -> usize {
    let values = |nodes: &[usize]| {
        nodes.iter().map(|&node| root.values[node]).collect::<Vec<_>>()
    };
    let (mut queue, mut done) = (vec![0], Vec::new());
    let (mut best, mut best_depth, mut depth) = (i32::MIN, 0, 0);
    walk.step(
        "The queue starts with the root. At the start of each round, it holds exactly one level.",
    );
    walk.tree("tree", root);
    walk.queue("queue", values(&queue));
    while !queue.is_empty() {
        let level = queue;
        queue = level
            .iter()
            .flat_map(|&node| root.children[node])
            .flatten()
            .collect();
        let total: i32 = values(&level).iter().sum();
        let outcome = if total > best {
            (best, best_depth) = (total, depth);
            "the best so far".to_owned()
        } else {
            format!("which does not beat {best}")
        };
        walk.step(format!("Depth {depth}: take {} from the queue, and add any children at the back. The sum is {total}, {outcome}.", listed(values(&level))));
        walk.tree("tree", root).done(&done).current(&level);
        walk.queue("queue", values(&queue));
        walk.var("best", best).var("best depth", best_depth);
        done.extend(level);
        depth += 1;
    }
    walk.step(format!("The queue is empty, so every level is done. The largest sum came first at depth {best_depth}."));
    best_depth
}
