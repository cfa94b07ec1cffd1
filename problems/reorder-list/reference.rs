impl Solution {
    pub fn reorder_list(head: &mut Option<Box<ListNode>>) {
        // A second pointer cannot run ahead of a mutable one, so count to
        // find the middle.
        let length =
            std::iter::successors(head.as_deref(), |node| node.next.as_deref())
                .count();
        let mut cut = &mut *head;
        for _ in 0..length.div_ceil(2) {
            cut = &mut cut.as_mut().unwrap().next;
        }

        let (mut rest, mut back) = (cut.take(), None);
        while let Some(mut node) = rest {
            rest = node.next.take();
            node.next = back;
            back = Some(node);
        }

        // The front half is never the shorter, so every back node has one
        // to follow.
        let mut front = head;
        while let (Some(before), Some(mut node)) = (front, back) {
            back = node.next.take();
            node.next = before.next.take();
            front = &mut before.next.insert(node).next;
        }
    }
}
