type Subtree = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn floors(root: Subtree, limits: Vec<i32>) -> Vec<i32> {
        limits.iter().map(|&limit| floor(root.clone(), limit)).collect()
    }
}

fn floor(mut tree: Subtree, limit: i32) -> i32 {
    let mut best = -1;
    while let Some(node) = tree {
        let node = node.borrow();
        if node.val <= limit {
            // It fits. Anything better is to its right.
            best = node.val;
            tree = node.right.clone();
        } else {
            tree = node.left.clone();
        }
    }
    best
}
