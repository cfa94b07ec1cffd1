pub fn walkthrough(walk: &mut Walk, root: &Tree) -> Vec<i32> {
    let values = |nodes: &[usize]| -> Vec<i32> {
        nodes.iter().map(|&node| root.values[node]).collect()
    };
    walk.step("BFS takes one level in each round, and keeps its nodes in order from left to right. The last one is visible.");
    walk.tree("tree", root);
    let (mut level, mut view) = (Vec::from_iter(root.root()), Vec::new());
    while let Some((&last, hidden)) = level.split_last() {
        let value = root.values[last];
        walk.step(match hidden {
            [] => format!("{value} is alone on its level, so it is visible. Any children that it has form the next level."),
            _ => format!("{value} is last on its level, and hides {}. The next level takes the children of all these nodes, hidden or not.", listed(values(hidden))),
        });
        view.push(last);
        walk.tree("tree", root).read(&level).chosen(&view);
        walk.items("level", values(&level));
        walk.items("view", values(&view));
        level = level
            .iter()
            .flat_map(|&node| root.children[node])
            .flatten()
            .collect();
    }
    walk.step("The next level is empty, so the view is complete.");
    values(&view)
}
