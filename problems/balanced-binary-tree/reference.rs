impl Solution {
    pub fn is_balanced(root: Option<Rc<RefCell<TreeNode>>>) -> bool {
        height(&root) != -1
    }
}

/// The height of a balanced subtree, or -1 for any other.
fn height(tree: &Option<Rc<RefCell<TreeNode>>>) -> i32 {
    let Some(node) = tree else { return 0 };
    let node = node.borrow();
    let (left, right) = (height(&node.left), height(&node.right));
    if left == -1 || right == -1 || (left - right).abs() > 1 {
        return -1;
    }
    1 + left.max(right)
}
