pub fn walkthrough(walk: &mut Walk, head: &[i32]) -> Vec<i32> {
    let node = |i: usize| (i < head.len()).then_some(i);
    let (mut slow, mut fast) = (0, 0);
    walk.step("Both pointers start at the head. In each round, slow moves one node and fast moves two.");
    walk.linked_list("list", head).pointer("slow", slow).pointer("fast", fast);
    while fast + 1 < head.len() {
        (slow, fast) = (slow + 1, fast + 2);
        let name = head.get(fast).map_or("null".to_owned(), show);
        walk.step(format!("fast has a next node, so move both: slow to {}, and fast to {name}.", head[slow]));
        walk.linked_list("list", head)
            .pointer("slow", slow)
            .pointer("fast", node(fast));
    }
    walk.step(match node(fast) {
        Some(_) => format!("fast is on the last node, so the length is odd. slow has gone half as far, so {} is the middle.", head[slow]),
        None => format!("fast is null, so the length is even. slow has gone half as far, so {} is the later of the two middle nodes.", head[slow]),
    });
    walk.linked_list("list", head).chosen(slow).pointer("slow", slow);
    head[slow..].to_vec()
}
