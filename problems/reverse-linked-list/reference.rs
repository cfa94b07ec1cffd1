impl Solution {
    pub fn reverse_list(head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        let (mut reversed, mut rest) = (None, head);
        while let Some(mut node) = rest {
            // Save the way to the rest before the link is turned round.
            rest = node.next.take();
            node.next = reversed;
            reversed = Some(node);
        }
        reversed
    }
}
