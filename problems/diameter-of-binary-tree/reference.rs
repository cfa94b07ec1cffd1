impl Solution {
    pub fn diameter_of_binary_tree(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        let mut best = 0;
        height(&root, &mut best);
        best
    }
}

/// Returns the height in nodes, and records the longest path that turns
/// here.
fn height(tree: &Option<Rc<RefCell<TreeNode>>>, best: &mut i32) -> i32 {
    let Some(node) = tree else { return 0 };
    let node = node.borrow();
    let (left, right) = (height(&node.left, best), height(&node.right, best));
    *best = (*best).max(left + right);
    1 + left.max(right)
}
