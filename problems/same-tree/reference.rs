type Link = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn is_same_tree(p: Link, q: Link) -> bool {
        same(&p, &q)
    }
}

fn same(p: &Link, q: &Link) -> bool {
    // An empty tree matches only another empty tree.
    let (Some(p), Some(q)) = (p, q) else { return p.is_none() && q.is_none() };
    let (p, q) = (p.borrow(), q.borrow());
    p.val == q.val && same(&p.left, &q.left) && same(&p.right, &q.right)
}
