impl Solution {
    pub fn is_balanced(root: Option<Rc<RefCell<TreeNode>>>) -> bool {
        let Some(node) = root else { return true };
        let node = node.borrow();
        (height(&node.left) - height(&node.right)).abs() <= 1
    }
}

fn height(tree: &Option<Rc<RefCell<TreeNode>>>) -> i32 {
    let Some(node) = tree else { return 0 };
    let node = node.borrow();
    1 + height(&node.left).max(height(&node.right))
}
