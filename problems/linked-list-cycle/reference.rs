type Link = Option<Rc<RefCell<ListNode>>>;

impl Solution {
    pub fn has_cycle(head: Option<Rc<RefCell<ListNode>>>) -> bool {
        let step = |link: &Link| {
            link.as_ref().and_then(|node| node.borrow().next.clone())
        };
        let mut fast = head.clone();
        let mut slow = head;
        // Inside a cycle the fast pointer gains one node a round, so it
        // cannot skip the slow one.
        while let (Some(behind), Some(ahead)) =
            (step(&slow), step(&step(&fast)))
        {
            if Rc::ptr_eq(&behind, &ahead) {
                return true;
            }
            (slow, fast) = (Some(behind), Some(ahead));
        }
        false
    }
}
