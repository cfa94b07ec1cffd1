type Link = Option<Rc<RefCell<TreeNode>>>;

struct Codec;

impl Codec {
    fn new() -> Self {
        Codec
    }

    fn serialize(&self, root: Link) -> String {
        let (mut preorder, mut inorder) = (String::new(), String::new());
        walk(&root, &mut preorder, &mut inorder);
        preorder + &inorder
    }

    fn deserialize(&self, data: String) -> Link {
        let values: Vec<i32> = data.split(' ').flat_map(str::parse).collect();
        let (preorder, inorder) = values.split_at(values.len() / 2);
        build(preorder, inorder)
    }
}

fn walk(tree: &Link, preorder: &mut String, inorder: &mut String) {
    if let Some(node) = tree {
        let node = node.borrow();
        *preorder += &format!("{} ", node.val);
        walk(&node.left, preorder, inorder);
        *inorder += &format!("{} ", node.val);
        walk(&node.right, preorder, inorder);
    }
}

fn build(preorder: &[i32], inorder: &[i32]) -> Link {
    let (&val, below) = preorder.split_first()?;
    let split = inorder.iter().position(|&other| other == val)?;
    let left = build(&below[..split], &inorder[..split]);
    let right = build(&below[split..], &inorder[split + 1..]);
    Some(Rc::new(RefCell::new(TreeNode { val, left, right })))
}
