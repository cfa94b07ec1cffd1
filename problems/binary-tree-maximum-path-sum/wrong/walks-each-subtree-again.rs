type Link = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn max_path_sum(root: Link) -> i32 {
        let Some(node) = root else { return i32::MIN };
        let node = node.borrow();
        let here = node.val + gain(&node.left) + gain(&node.right);
        here.max(Self::max_path_sum(node.left.clone()))
            .max(Self::max_path_sum(node.right.clone()))
    }
}

fn gain(tree: &Link) -> i32 {
    let Some(node) = tree else { return 0 };
    let node = node.borrow();
    (node.val + gain(&node.left).max(gain(&node.right))).max(0)
}
