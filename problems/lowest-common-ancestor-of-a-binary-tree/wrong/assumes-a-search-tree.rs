type Link = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn lowest_common_ancestor(root: Link, p: Link, q: Link) -> Link {
        let (p, q, mut node) = (p?.borrow().val, q?.borrow().val, root?);
        loop {
            let value = node.borrow().val;
            node = if p.max(q) < value {
                node.borrow().left.clone()?
            } else if p.min(q) > value {
                node.borrow().right.clone()?
            } else {
                return Some(node);
            };
        }
    }
}
