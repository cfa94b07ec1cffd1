impl Solution {
    pub fn reverse_k_group(
        mut head: Option<Box<ListNode>>,
        k: i32,
    ) -> Option<Box<ListNode>> {
        let nodes =
            std::iter::successors(head.as_deref(), |node| node.next.as_deref());
        if nodes.count() < k as usize {
            return head;
        }
        let mut link = &mut head;
        for _ in 0..k {
            link = &mut link.as_mut()?.next;
        }
        let mut prev = Self::reverse_k_group(link.take(), k);
        while let Some(mut node) = head {
            head = std::mem::replace(&mut node.next, prev);
            prev = Some(node);
        }
        prev
    }
}
