pub fn walkthrough(walk: &mut Walk, head: &[i32]) -> usize {
    let node = |index: usize| (index < head.len()).then_some(index);
    let (mut slow, mut fast, mut count) = (0, 0, 0);
    walk.step("Both pointers start at the head. When slow is on day d, the node after fast will be day 2d.");
    walk.linked_list("list", head)
        .pointer("slow", node(slow))
        .pointer("fast", node(fast));
    while fast + 1 < head.len() {
        let (day, early, late) = (slow + 1, head[slow], head[fast + 1]);
        count += usize::from(late > early);
        let outcome = if late > early {
            "That is higher, so count it."
        } else {
            "That is not higher."
        };
        walk.step(format!("Day {day} sold {early}, and day {} sold {late}. {outcome} Then slow moves one node, and fast moves two.", 2 * day));
        let list = walk.linked_list("list", head).current(slow).read(fast + 1);
        list.pointer("slow", slow).pointer("fast", fast);
        walk.var("count", count);
        (slow, fast) = (slow + 1, fast + 2);
    }
    let missing = if fast < head.len() { "fast.next" } else { "fast" };
    walk.step(format!(
        "{missing} is null, so there is no day {}. Stop.",
        fast + 2
    ));
    walk.linked_list("list", head)
        .pointer("slow", node(slow))
        .pointer("fast", node(fast));
    count
}
