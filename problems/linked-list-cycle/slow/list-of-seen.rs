impl Solution {
    pub fn has_cycle(mut head: Option<Rc<RefCell<ListNode>>>) -> bool {
        let mut seen = Vec::new();
        while let Some(node) = head {
            if seen.iter().any(|other| Rc::ptr_eq(other, &node)) {
                return true;
            }
            head = node.borrow().next.clone();
            seen.push(node);
        }
        false
    }
}
