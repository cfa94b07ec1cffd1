impl Solution {
    pub fn largest_tilt(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        let mut best = 0;
        sum(&root, &mut best);
        best
    }
}

/// Returns the sum, which the parent needs, and records the tilt.
fn sum(tree: &Option<Rc<RefCell<TreeNode>>>, best: &mut i32) -> i32 {
    let Some(node) = tree else { return 0 };
    let node = node.borrow();
    let (left, right) = (sum(&node.left, best), sum(&node.right, best));
    *best = (*best).max((left - right).abs());
    node.val + left + right
}
