impl Solution {
    pub fn max_depth(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        // The empty tree is the only base case: a leaf is a node with two
        // of them.
        let Some(node) = root else { return 0 };
        let node = node.borrow();
        let left = Self::max_depth(node.left.clone());
        let right = Self::max_depth(node.right.clone());
        1 + left.max(right)
    }
}
