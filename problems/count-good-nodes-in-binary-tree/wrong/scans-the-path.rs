impl Solution {
    pub fn good_nodes(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        count(&root, &mut Vec::new())
    }
}

fn count(tree: &Option<Rc<RefCell<TreeNode>>>, path: &mut Vec<i32>) -> i32 {
    let Some(node) = tree else { return 0 };
    let node = node.borrow();
    let good = i32::from(path.iter().all(|&above| above <= node.val));
    path.push(node.val);
    let below = count(&node.left, path) + count(&node.right, path);
    path.pop();
    good + below
}
