impl Solution {
    pub fn good_nodes(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        count(&root, &mut -10000)
    }
}

fn count(tree: &Option<Rc<RefCell<TreeNode>>>, highest: &mut i32) -> i32 {
    let Some(node) = tree else { return 0 };
    let node = node.borrow();
    let good = i32::from(node.val >= *highest);
    *highest = node.val.max(*highest);
    good + count(&node.left, highest) + count(&node.right, highest)
}
