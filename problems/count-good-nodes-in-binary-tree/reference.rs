impl Solution {
    pub fn good_nodes(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        count(&root, i32::MIN)
    }
}

/// `highest` is the largest value above this subtree.
fn count(tree: &Option<Rc<RefCell<TreeNode>>>, highest: i32) -> i32 {
    let Some(node) = tree else { return 0 };
    let node = node.borrow();
    let good = i32::from(node.val >= highest);
    let highest = highest.max(node.val);
    good + count(&node.left, highest) + count(&node.right, highest)
}
