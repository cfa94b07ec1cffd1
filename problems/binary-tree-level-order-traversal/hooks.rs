pub fn walkthrough(walk: &mut Walk, root: &Tree) -> Vec<Vec<i32>> {
    let mut queue = std::collections::VecDeque::from_iter(root.root());
    let (mut levels, mut visited) = (Vec::new(), Vec::new());
    walk.step("BFS starts with the root, if there is one, in a queue. Before each round, the queue holds exactly one level.");
    walk.tree("tree", root);
    walk.queue("queue", root.values.first());
    while !queue.is_empty() {
        let (size, depth) = (queue.len(), levels.len());
        let mut start = format!(
            "Round {}: the queue's length is {size}, so this level has that many nodes. ",
            depth + 1
        );
        levels.push(Vec::new());
        for _ in 0..size {
            let Some(node) = queue.pop_front() else { break };
            let children: Vec<usize> =
                root.children[node].into_iter().flatten().collect();
            queue.extend(&children);
            let value = root.values[node];
            levels[depth].push(value);
            walk.step(match children.is_empty() {
                true => format!("{start}Take {value} from the front. It has no children."),
                false => format!("{start}Take {value} from the front, and add {} at the back for the next round.", listed(children.iter().map(|&child| root.values[child]))),
            });
            walk.tree("tree", root).done(&visited).current(node).read(children);
            walk.queue("queue", queue.iter().map(|&node| root.values[node]));
            walk.items("levels", &levels);
            visited.push(node);
            start.clear();
        }
    }
    walk.step("The queue is empty, so every level is complete.");
    levels
}
