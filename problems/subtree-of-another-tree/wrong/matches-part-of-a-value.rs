type Link = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn is_subtree(root: Link, sub_root: Link) -> bool {
        text(&root).contains(&text(&sub_root))
    }
}

fn text(tree: &Link) -> String {
    let Some(node) = tree else { return "#".to_owned() };
    let node = node.borrow();
    format!("{},{},{}", node.val, text(&node.left), text(&node.right))
}
