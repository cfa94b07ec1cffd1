impl Solution {
    pub fn reorder_list(head: &mut Option<Box<ListNode>>) {
        let mut link = head;
        while let Some(placed) = link {
            let mut rest = placed.next.take();
            while let Some(mut node) = rest {
                rest = std::mem::replace(&mut node.next, placed.next.take());
                placed.next = Some(node);
            }
            link = &mut placed.next;
        }
    }
}
