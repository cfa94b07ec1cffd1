pub fn walkthrough(walk: &mut Walk, node: &[Vec<i32>]) -> Vec<Vec<i32>> {
    if node.is_empty() {
        walk.step("The graph is empty, so there is nothing to copy.");
        return Vec::new();
    }
    walk.step("DFS copies the graph from node 1. A hash map, called copies, gives the copy of each original. Here the copy of 1 is written 1'.");
    let lists: Vec<Vec<usize>> = node
        .iter()
        .map(|list| list.iter().map(|&val| val as usize - 1).collect())
        .collect();
    walk.graph("original", 1..=node.len()).edges(&lists);
    let mut copies = Copies::new();
    copy_of(walk, node, 1, &mut copies);
    walk.step("The first call returns 1'. Each node was copied once, and each edge was linked once from each end.");
    copies.into_values().collect()
}

/// The neighbours that each copy has so far.
type Copies = std::collections::BTreeMap<i32, Vec<i32>>;

fn copy_of(walk: &mut Walk, graph: &[Vec<i32>], val: i32, copies: &mut Copies) {
    copies.insert(val, Vec::new());
    walk.step(format!("Visit {val}. It is not in the map, so make {val}' and store it at once."));
    draw(walk, copies);
    for &next in &graph[val as usize - 1] {
        let reason = if copies.contains_key(&next) {
            format!(
                "{val} has the neighbour {next}, which is already in the map"
            )
        } else {
            copy_of(walk, graph, next, copies);
            format!("The call for {next} returns its copy")
        };
        copies.entry(val).or_default().push(next);
        walk.step(format!("{reason}. Link {val}' to {next}'."));
        draw(walk, copies);
    }
}

fn draw(walk: &mut Walk, copies: &Copies) {
    let name = |val: &i32| format!("{val}'");
    walk.map("copies", copies.keys().map(|val| (val, name(val))));
    let links = copies
        .iter()
        .map(|(val, list)| (name(val), Vec::from_iter(list.iter().map(name))));
    walk.map("neighbours", links);
}
