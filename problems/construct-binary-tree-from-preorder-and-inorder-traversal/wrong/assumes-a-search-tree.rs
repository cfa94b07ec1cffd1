type Link = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn build_tree(preorder: Vec<i32>, _inorder: Vec<i32>) -> Link {
        build(&preorder)
    }
}

fn build(values: &[i32]) -> Link {
    let (&val, below) = values.split_first()?;
    let (smaller, larger): (Vec<i32>, Vec<i32>) =
        below.iter().partition(|&&other| other < val);
    Some(Rc::new(RefCell::new(TreeNode {
        val,
        left: build(&smaller),
        right: build(&larger),
    })))
}
