const EMPTY: &str = "#";

struct Codec;

impl Codec {
    fn new() -> Self {
        Codec
    }

    fn serialize(&self, root: Option<Rc<RefCell<TreeNode>>>) -> String {
        let mut tokens = Vec::new();
        write(&root, &mut tokens);
        tokens.join(",")
    }

    fn deserialize(&self, data: String) -> Option<Rc<RefCell<TreeNode>>> {
        read(&mut data.split(','))
    }
}

/// Pre-order, with a marker for each empty subtree, so that every subtree
/// shows where it ends.
fn write(tree: &Option<Rc<RefCell<TreeNode>>>, tokens: &mut Vec<String>) {
    let Some(node) = tree else { return tokens.push(EMPTY.to_owned()) };
    let node = node.borrow();
    tokens.push(node.val.to_string());
    write(&node.left, tokens);
    write(&node.right, tokens);
}

/// Uses up exactly the tokens of one subtree.
fn read<'a>(
    tokens: &mut impl Iterator<Item = &'a str>,
) -> Option<Rc<RefCell<TreeNode>>> {
    let token = tokens.next().filter(|token| *token != EMPTY)?;
    let val = token.parse().ok()?;
    let left = read(tokens);
    let right = read(tokens);
    Some(Rc::new(RefCell::new(TreeNode { val, left, right })))
}
