type Link = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn lowest_common_ancestor(root: Link, p: Link, q: Link) -> Link {
        let (p, q, mut node) = (p?.borrow().val, q?.borrow().val, root?);
        loop {
            let value = node.borrow().val;
            if (value - p).wrapping_mul(value - q) <= 0 {
                return Some(node);
            }
            node = if p < value {
                node.borrow().left.clone()?
            } else {
                node.borrow().right.clone()?
            };
        }
    }
}
