impl Solution {
    pub fn max_path_sum(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        let mut best = i32::MIN;
        down(&root, &mut best);
        best
    }
}

/// Returns the best sum going down from this node, and records the best
/// path that turns here.
fn down(tree: &Option<Rc<RefCell<TreeNode>>>, best: &mut i32) -> i32 {
    let Some(node) = tree else { return 0 };
    let node = node.borrow();
    let (left, right) = (down(&node.left, best), down(&node.right, best));
    // A side that would lower the sum is left out.
    let (left, right) = (left.max(0), right.max(0));
    *best = (*best).max(node.val + left + right);
    node.val + left.max(right)
}
