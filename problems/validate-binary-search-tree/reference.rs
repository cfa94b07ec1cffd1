impl Solution {
    pub fn is_valid_bst(root: Option<Rc<RefCell<TreeNode>>>) -> bool {
        // A node may hold any i32, so "no bound" needs a wider type.
        within(&root, i64::MIN, i64::MAX)
    }
}

/// Whether this is a search tree whose values all lie strictly between the
/// bounds.
fn within(tree: &Option<Rc<RefCell<TreeNode>>>, low: i64, high: i64) -> bool {
    let Some(node) = tree else { return true };
    let node = node.borrow();
    let value = i64::from(node.val);
    let fits = low < value && value < high;
    fits && within(&node.left, low, value) && within(&node.right, value, high)
}
