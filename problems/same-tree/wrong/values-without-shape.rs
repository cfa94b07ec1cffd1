type Link = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn is_same_tree(p: Link, q: Link) -> bool {
        values(&p) == values(&q)
    }
}

fn values(tree: &Link) -> Vec<i32> {
    let Some(node) = tree else { return Vec::new() };
    let node = node.borrow();
    let (own, left, right) =
        (vec![node.val], values(&node.left), values(&node.right));
    [own, left, right].concat()
}
