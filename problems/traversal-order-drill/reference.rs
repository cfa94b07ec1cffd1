impl Solution {
    pub fn visit_places(
        root: Option<Rc<RefCell<TreeNode>>>,
        target: Option<Rc<RefCell<TreeNode>>>,
    ) -> Vec<i32> {
        let mut orders = Orders::default();
        orders.dfs(&root);
        let value = target.unwrap().borrow().val;
        let place = |order: &[i32]| {
            // The target is in the tree, so it is in every order.
            order.iter().position(|&other| other == value).unwrap() as i32
        };
        let Orders { preorder, inorder, postorder } = orders;
        vec![place(&preorder), place(&inorder), place(&postorder)]
    }
}

#[derive(Default)]
struct Orders {
    preorder: Vec<i32>,
    inorder: Vec<i32>,
    postorder: Vec<i32>,
}

impl Orders {
    /// The orders differ only in when the node itself is handled.
    fn dfs(&mut self, tree: &Option<Rc<RefCell<TreeNode>>>) {
        let Some(node) = tree else { return };
        let node = node.borrow();
        self.preorder.push(node.val);
        self.dfs(&node.left);
        self.inorder.push(node.val);
        self.dfs(&node.right);
        self.postorder.push(node.val);
    }
}
