impl Solution {
    pub fn has_cycle(head: Option<Rc<RefCell<ListNode>>>) -> bool {
        let Some(first) = head else { return false };
        let walk = std::iter::successors(Some(first.clone()), |node| {
            node.borrow().next.clone()
        });
        walk.skip(1).take(10_000).any(|node| Rc::ptr_eq(&node, &first))
    }
}
