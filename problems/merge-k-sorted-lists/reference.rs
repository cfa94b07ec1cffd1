use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn merge_k_lists(
        mut lists: Vec<Option<Box<ListNode>>>,
    ) -> Option<Box<ListNode>> {
        // Nodes have no order, so the heap holds each front's value and the
        // index of its list.
        let mut fronts: BinaryHeap<_> = lists
            .iter()
            .enumerate()
            .filter_map(|(index, list)| {
                Some(Reverse((list.as_ref()?.val, index)))
            })
            .collect();
        let mut merged = None;
        let mut tail = &mut merged;
        while let Some(Reverse((_, index))) = fronts.pop() {
            let mut node = lists[index].take().unwrap();
            lists[index] = node.next.take();
            if let Some(front) = &lists[index] {
                fronts.push(Reverse((front.val, index)));
            }
            tail = &mut tail.insert(node).next;
        }
        merged
    }
}
