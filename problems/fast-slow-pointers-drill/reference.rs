impl Solution {
    pub fn count_better_days(head: Option<Box<ListNode>>) -> i32 {
        let (mut slow, mut fast) = (head.as_deref(), head.as_deref());
        let mut count = 0;
        // When slow is on day d, the node after fast is day 2d.
        while let (Some(day), Some(double)) = (slow, next(fast)) {
            if double.val > day.val {
                count += 1;
            }
            slow = next(slow);
            fast = next(next(fast));
        }
        count
    }
}

fn next(node: Option<&ListNode>) -> Option<&ListNode> {
    node?.next.as_deref()
}
