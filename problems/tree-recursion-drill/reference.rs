impl Solution {
    pub fn count_only_child_parents(
        root: Option<Rc<RefCell<TreeNode>>>,
    ) -> i32 {
        let Some(node) = root else { return 0 };
        let node = node.borrow();
        // The two calls cover every node but this one.
        let left = Self::count_only_child_parents(node.left.clone());
        let right = Self::count_only_child_parents(node.right.clone());
        let own = i32::from(node.left.is_some() != node.right.is_some());
        own + left + right
    }
}
