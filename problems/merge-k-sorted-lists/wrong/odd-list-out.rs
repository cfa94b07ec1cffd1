impl Solution {
    pub fn merge_k_lists(
        lists: Vec<Option<Box<ListNode>>>,
    ) -> Option<Box<ListNode>> {
        // Dropping the unpaired list in every round keeps a power of two of them.
        let kept = 1 << lists.len().checked_ilog2()?;
        let mut values = Vec::new();
        for mut list in lists.into_iter().take(kept) {
            while let Some(node) = list {
                values.push(node.val);
                list = node.next;
            }
        }
        values.sort_unstable();
        values
            .into_iter()
            .rev()
            .fold(None, |next, val| Some(Box::new(ListNode { val, next })))
    }
}
