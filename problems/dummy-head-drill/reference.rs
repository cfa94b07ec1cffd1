type List = Option<Box<ListNode>>;

impl Solution {
    pub fn remove_below(head: List, limit: i32) -> List {
        // With a dummy in front, the first node is no special case.
        let mut dummy = ListNode::new(0);
        let mut tail = &mut dummy;
        let mut rest = head;
        while let Some(mut node) = rest {
            // take cuts the old link, so the result always ends at tail.
            rest = node.next.take();
            if node.val >= limit {
                tail = tail.next.insert(node);
            }
        }
        dummy.next
    }
}
