impl Solution {
    pub fn has_cycle(mut head: Option<Rc<RefCell<ListNode>>>) -> bool {
        let mut seen = std::collections::HashSet::new();
        while let Some(node) = head {
            if !seen.insert(node.borrow().val) {
                return true;
            }
            head = node.borrow().next.clone();
        }
        false
    }
}
