pub fn walkthrough(
    walk: &mut Walk,
    head: &[(i32, Option<usize>)],
) -> Vec<(i32, Option<usize>)> {
    if head.is_empty() {
        walk.step("The list is empty, so there is nothing to copy.");
        return Vec::new();
    }
    let old = |node: Option<usize>| {
        node.map_or("null".to_owned(), |i| head[i].0.to_string())
    };
    let new = |node: Option<usize>| {
        node.map_or("null".to_owned(), |i| format!("{}'", head[i].0))
    };
    let nodes = || (0..head.len()).map(Some);
    walk.step("Under each node is the node that its random pointer leads to. That node may come later, so we make all the copies before we link any.");
    walk.linked_list("original", nodes().map(old))
        .row("random", head.iter().map(|node| old(node.1)));
    let (mut next, mut random) =
        (vec![None; head.len()], vec![None; head.len()]);
    walk.step(format!("Pass 1: make a new node for each original, and store it in the hash map. The copy of {} is written {}. No copy has a pointer yet.", old(Some(0)), new(Some(0))));
    walk.map("copies", nodes().map(|node| (old(node), new(node))));
    walk.linked_list("copy", nodes().map(new)).links(&next);
    for i in 0..head.len() {
        (next[i], random[i]) =
            ((i + 1 < head.len()).then_some(i + 1), head[i].1);
        walk.step(format!("Pass 2: {} has next = {} and random = {}. Look them up in the map, so {} gets next = {} and random = {}.", old(Some(i)), old(next[i]), old(random[i]), new(Some(i)), new(next[i]), new(random[i])));
        let set = (0..head.len()).map(|j| (j <= i).then(|| new(random[j])));
        walk.linked_list("copy", nodes().map(new))
            .links(&next)
            .current(i)
            .row("random", set);
    }
    walk.step(format!("Every pointer of a copy leads to a copy or is null, and no original has changed. Return {}.", new(Some(0))));
    head.iter().map(|node| node.0).zip(random).collect()
}
