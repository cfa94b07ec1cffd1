impl Solution {
    pub fn move_cards(
        source: Option<Box<ListNode>>,
        pile: Option<Box<ListNode>>,
        k: i32,
    ) -> Option<Box<ListNode>> {
        let (mut previous, mut current) = (pile, source);
        for _ in 0..k {
            let Some(mut node) = current.take() else { break };
            // Save the way to the rest before the link is turned round.
            current = node.next.take();
            node.next = previous;
            previous = Some(node);
        }
        previous
    }
}
