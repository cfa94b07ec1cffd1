type Link = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn lowest_common_ancestor(
        root: Option<Rc<RefCell<TreeNode>>>,
        p: Option<Rc<RefCell<TreeNode>>>,
        q: Option<Rc<RefCell<TreeNode>>>,
    ) -> Option<Rc<RefCell<TreeNode>>> {
        let (p, q) = (p?.borrow().val, q?.borrow().val);
        find(&root, p, q)
    }
}

/// The answer if the subtree holds both values, or else the node that holds
/// one of them, if there is any.
fn find(tree: &Link, p: i32, q: i32) -> Link {
    let shared = tree.as_ref()?;
    let node = shared.borrow();
    if node.val == p || node.val == q {
        return Some(Rc::clone(shared));
    }
    let left = find(&node.left, p, q);
    let right = find(&node.right, p, q);
    if left.is_some() && right.is_some() {
        return Some(Rc::clone(shared));
    }
    left.or(right)
}
