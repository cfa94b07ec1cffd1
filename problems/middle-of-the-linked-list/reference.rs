impl Solution {
    pub fn middle_node(head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        // A node cannot be taken while another pointer reads the list, so
        // count first.
        let length =
            std::iter::successors(head.as_deref(), |node| node.next.as_deref())
                .count();
        let mut middle = head;
        for _ in 0..length / 2 {
            middle = middle?.next;
        }
        middle
    }
}
