impl Solution {
    pub fn remove_below(
        head: Option<Box<ListNode>>,
        limit: i32,
    ) -> Option<Box<ListNode>> {
        let nodes =
            std::iter::successors(head.as_deref(), |node| node.next.as_deref());
        let values: Vec<i32> = nodes.map(|node| node.val).collect();
        let last_kept = values.iter().rposition(|&val| val >= limit)?;
        let mut result = None;
        for (i, &val) in values.iter().enumerate().rev() {
            if val >= limit || i > last_kept {
                result = Some(Box::new(ListNode { val, next: result }));
            }
        }
        result
    }
}
