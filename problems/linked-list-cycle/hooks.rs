pub fn walkthrough(walk: &mut Walk, head: &[i32], pos: i32) -> bool {
    let back = usize::try_from(pos).ok();
    let next: Vec<_> = (1..=head.len())
        .map(|i| if i < head.len() { Some(i) } else { back })
        .collect();
    let advance = |node: Option<usize>| node.and_then(|i| next[i]);
    let mut slow = (!head.is_empty()).then_some(0);
    let mut fast = slow;
    walk.step(
        "Both pointers start at the head. In each round, slow moves one node and fast moves two.",
    );
    walk.linked_list("list", head)
        .links(&next)
        .pointer("slow", slow)
        .pointer("fast", fast);
    while let (Some(one), Some(two)) = (advance(slow), advance(advance(fast))) {
        (slow, fast) = (Some(one), Some(two));
        walk.step(match one == two {
            true => format!("Both land on the same node, {}. fast can meet slow again only by going round a cycle.", head[one]),
            false => format!("slow moves to {} and fast to {}. These are different nodes, so go on.", head[one], head[two]),
        });
        walk.linked_list("list", head)
            .links(&next)
            .pointer("slow", slow)
            .pointer("fast", fast);
        if one == two {
            return true;
        }
    }
    walk.step("fast cannot move two more nodes. The list has an end, so it has no cycle.");
    false
}
