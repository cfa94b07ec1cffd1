impl Solution {
    pub fn floors(
        root: Option<Rc<RefCell<TreeNode>>>,
        limits: Vec<i32>,
    ) -> Vec<i32> {
        limits.iter().map(|&limit| floor(&root, limit)).collect()
    }
}

fn floor(tree: &Option<Rc<RefCell<TreeNode>>>, limit: i32) -> i32 {
    let Some(node) = tree else { return -1 };
    let node = node.borrow();
    let own = if node.val <= limit { node.val } else { -1 };
    own.max(floor(&node.left, limit)).max(floor(&node.right, limit))
}
