/// A `k` drawn evenly leaves room for one group or two, so often draw a small one.
pub fn plant(dice: &mut Dice, head: &mut [i32], k: &mut i32) {
    if dice.one_in(2) {
        *k = (head.len() / dice.between(1, 8)).clamp(1, dice.between(2, 40))
            as i32;
    }
}

pub fn walkthrough(walk: &mut Walk, head: &[i32], k: i32) -> Vec<i32> {
    let k = k as usize;
    // Place 0 is the dummy, so the node at place i holds values[i - 1].
    let nodes = |values: &[i32]| -> Vec<String> {
        std::iter::once("dummy".to_owned())
            .chain(values.iter().map(show))
            .collect()
    };
    let (mut values, mut before) = (head.to_vec(), 0);
    walk.step("Put a dummy node before the head. The pointer called before always marks the node in front of the next group.");
    walk.linked_list("list", nodes(&values)).pointer("before", before);
    while before + k <= values.len() {
        let (first, last) = (before + 1, before + k);
        let mut next: Vec<_> = (0..=values.len())
            .map(|i| (i < values.len()).then_some(i + 1))
            .collect();
        let after = next[last];
        let name =
            after.map_or("null".to_owned(), |i| values[i - 1].to_string());
        walk.step(format!("Look ahead by k = {k}. The group is full, and after it comes {name}."));
        walk.linked_list("list", nodes(&values))
            .window(first, last)
            .pointer("before", before)
            .pointer("after", after);
        let mut prev = after;
        for node in first..=last {
            (next[node], prev) = (prev, Some(node));
        }
        walk.step(format!("Reverse the group's links. prev starts at the node after the group, so the first node, {}, now leads to {name}. prev ends on {}.", values[before], values[last - 1]));
        walk.linked_list("list", nodes(&values))
            .links(&next)
            .pointer("before", before)
            .pointer("prev", prev);
        values[before..last].reverse();
        walk.step(format!("Link \"before\" to prev, {}. Then move \"before\" to the old first node, {}. Here is the list in its new order.", values[before], values[last - 1]));
        before = last;
        walk.linked_list("list", nodes(&values))
            .done(1..last + 1)
            .pointer("before", before);
    }
    walk.step(match values.len() - before {
        0 => "No nodes are left. Return the node after the dummy.".to_owned(),
        _ => format!("Fewer than {k} nodes are left, so they keep their order. Return the node after the dummy."),
    });
    values
}
