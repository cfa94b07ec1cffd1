use std::collections::HashMap;

type Link = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn build_tree(preorder: Vec<i32>, inorder: Vec<i32>) -> Link {
        let index_of = inorder.into_iter().zip(0..).collect();
        build(&preorder, 0, &index_of)
    }
}

/// The subtree with this pre-order, whose values begin at index `start` of
/// the in-order.
fn build(
    preorder: &[i32],
    start: usize,
    index_of: &HashMap<i32, usize>,
) -> Link {
    let (&val, below) = preorder.split_first()?;
    let middle = index_of[&val];
    let (before, after) = below.split_at(middle - start);
    let left = build(before, start, index_of);
    let right = build(after, middle + 1, index_of);
    Some(Rc::new(RefCell::new(TreeNode { val, left, right })))
}
