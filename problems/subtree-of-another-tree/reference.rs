type Link = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn is_subtree(root: Link, sub_root: Link) -> bool {
        contains(&root, &sub_root)
    }
}

/// The search may start a comparison at any node.
fn contains(tree: &Link, wanted: &Link) -> bool {
    let Some(node) = tree else { return false };
    let node = node.borrow();
    same(tree, wanted)
        || contains(&node.left, wanted)
        || contains(&node.right, wanted)
}

/// A comparison skips nothing, and both trees must end together.
fn same(a: &Link, b: &Link) -> bool {
    let (Some(a), Some(b)) = (a, b) else { return a.is_none() && b.is_none() };
    let (a, b) = (a.borrow(), b.borrow());
    a.val == b.val && same(&a.left, &b.left) && same(&a.right, &b.right)
}
