impl Solution {
    pub fn reverse_k_group(
        head: Option<Box<ListNode>>,
        k: i32,
    ) -> Option<Box<ListNode>> {
        let mut dummy = ListNode::new(0);
        let (mut before, mut rest) = (&mut dummy, head);
        while has_at_least(&rest, k) {
            // Moving each node to the front of its group reverses the group.
            for _ in 0..k {
                let mut node = rest?;
                rest = node.next.take();
                node.next = before.next.take();
                before.next = Some(node);
            }
            for _ in 0..k {
                before = before.next.as_mut()?;
            }
        }
        before.next = rest;
        dummy.next
    }
}

fn has_at_least(list: &Option<Box<ListNode>>, count: i32) -> bool {
    std::iter::successors(list.as_deref(), |node| node.next.as_deref())
        .nth(count as usize - 1)
        .is_some()
}
