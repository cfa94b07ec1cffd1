pub fn walkthrough(walk: &mut Walk, head: &[i32], limit: i32) -> Vec<i32> {
    // Place 0 is the dummy, and the list follows it.
    let mut labels = vec!["dummy".to_owned()];
    labels.extend(head.iter().map(i32::to_string));
    let mut next: Vec<_> = (0..=head.len())
        .map(|i| (i > 0 && i < head.len()).then_some(i + 1))
        .collect();
    let (mut tail, mut dropped) = (0, Vec::new());
    walk.step("Make a dummy node. tail is the last node of the result, and starts at the dummy.");
    walk.linked_list("list", &labels).links(&next).pointer("tail", tail);
    for (node, &value) in (1..).zip(head) {
        if value >= limit {
            walk.step(format!(
                "{value} is not below {limit}. Link it after tail ({}), and move tail to it.",
                labels[tail]
            ));
            next[tail] = Some(node);
            tail = node;
        } else {
            walk.step(format!(
                "{value} is below {limit}. Skip it: tail stays where it is."
            ));
            dropped.push(node);
        }
        let list = walk.linked_list("list", &labels).links(&next);
        list.done(&dropped).current(node).pointer("tail", tail);
    }
    next[tail] = None;
    walk.step(
        "End the list at tail, so that no removed node follows it. Return what follows the dummy.",
    );
    walk.linked_list("list", &labels)
        .links(&next)
        .done(&dropped)
        .pointer("tail", tail);
    std::iter::successors(next[0], |&node| next[node])
        .map(|node| head[node - 1])
        .collect()
}
