pub fn walkthrough(walk: &mut Walk, head: &[i32]) -> Vec<i32> {
    let mut next: Vec<_> =
        (1..=head.len()).map(|i| (i < head.len()).then_some(i)).collect();
    let (mut prev, mut node) = (None, (!head.is_empty()).then_some(0));
    let name = |node: Option<usize>| {
        node.map_or("null".to_owned(), |i| head[i].to_string())
    };
    walk.step(
        "prev is the head of the reversed part, which is empty. node is the head of the rest.",
    );
    walk.linked_list("list", head).pointer("prev", prev).pointer("node", node);
    while let Some(i) = node {
        walk.step(format!(
            "Save the next node ({}), or it would be lost. Point {} back at {}. Move both pointers on.",
            name(next[i]),
            head[i],
            name(prev)
        ));
        (node, next[i], prev) = (next[i], prev, node);
        let list = walk.linked_list("list", head).links(&next).current(i);
        list.pointer("prev", prev).pointer("node", node);
    }
    walk.step(format!(
        "node is null, so every link is turned. prev ({}) is the new head.",
        name(prev)
    ));
    std::iter::successors(prev, |&i| next[i]).map(|i| head[i]).collect()
}
