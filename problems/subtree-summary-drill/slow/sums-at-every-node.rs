impl Solution {
    pub fn largest_tilt(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        let Some(node) = root else { return 0 };
        let node = node.borrow();
        let below = Self::largest_tilt(node.left.clone())
            .max(Self::largest_tilt(node.right.clone()));
        below.max((sum(&node.left) - sum(&node.right)).abs())
    }
}

fn sum(tree: &Option<Rc<RefCell<TreeNode>>>) -> i32 {
    let Some(node) = tree else { return 0 };
    let node = node.borrow();
    node.val + sum(&node.left) + sum(&node.right)
}
