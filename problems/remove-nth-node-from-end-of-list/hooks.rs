pub fn walkthrough(walk: &mut Walk, head: &[i32], n: i32) -> Vec<i32> {
    let nodes: Vec<_> = std::iter::once("dummy".to_owned())
        .chain(head.iter().map(show))
        .collect();
    let (mut slow, mut fast) = (0, n as usize);
    walk.step(format!(
        "Put a dummy node before the head. slow starts there, and fast starts n = {n} further on."
    ));
    walk.linked_list("list", &nodes)
        .pointer("slow", slow)
        .pointer("fast", fast);
    while fast < head.len() {
        (slow, fast) = (slow + 1, fast + 1);
        walk.step(format!(
            "fast is not on the last node, so move both. The gap stays {n}."
        ));
        walk.linked_list("list", &nodes)
            .pointer("slow", slow)
            .pointer("fast", fast);
    }
    let mut next: Vec<_> =
        (1..=nodes.len()).map(|i| (i < nodes.len()).then_some(i)).collect();
    next[slow] = next[slow + 1].take();
    walk.step(format!("fast is on the last node, so the node after slow, {}, is number {n} from the end. Link slow past it, and return what follows the dummy.", head[slow]));
    walk.linked_list("list", &nodes)
        .links(&next)
        .done(slow + 1)
        .pointer("slow", slow);
    std::iter::successors(next[0], |&i| next[i]).map(|i| head[i - 1]).collect()
}
