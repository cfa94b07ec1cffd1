impl Solution {
    pub fn is_balanced(root: Option<Rc<RefCell<TreeNode>>>) -> bool {
        depth(&root, i32::max) - depth(&root, i32::min) <= 1
    }
}

fn depth(
    tree: &Option<Rc<RefCell<TreeNode>>>,
    pick: fn(i32, i32) -> i32,
) -> i32 {
    let Some(node) = tree else { return 0 };
    let node = node.borrow();
    1 + pick(depth(&node.left, pick), depth(&node.right, pick))
}
