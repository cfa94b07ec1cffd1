impl Solution {
    pub fn add_two_numbers(
        mut l1: Option<Box<ListNode>>,
        mut l2: Option<Box<ListNode>>,
    ) -> Option<Box<ListNode>> {
        let mut dummy = ListNode::new(0);
        let (mut tail, mut carry) = (&mut dummy, 0);
        // A last carry needs a node of its own.
        while l1.is_some() || l2.is_some() || carry > 0 {
            let mut total = carry;
            for list in [&mut l1, &mut l2] {
                if let Some(node) = list.take() {
                    total += node.val;
                    *list = node.next;
                }
            }
            tail = tail.next.insert(Box::new(ListNode::new(total % 10)));
            carry = total / 10;
        }
        dummy.next
    }
}
