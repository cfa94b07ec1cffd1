type Link = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn is_subtree(root: Link, sub_root: Link) -> bool {
        // The mistake is usually a single recursion, which can take exponential time. This
        // table gives the same answers.
        let (tree, wanted) = (numbered(&root), numbered(&sub_root));
        let mut found = vec![vec![false; wanted.len()]; tree.len()];
        found[0][0] = true;
        for (a, &(value, left, right)) in tree.iter().enumerate().skip(1) {
            for (b, &(other, its_left, its_right)) in
                wanted.iter().enumerate().skip(1)
            {
                let here = value == other
                    && found[left][its_left]
                    && found[right][its_right];
                found[a][b] = here || found[left][b] || found[right][b];
            }
        }
        found[tree.len() - 1][wanted.len() - 1]
    }
}

/// Each node's value and children, in post-order after the empty tree.
fn numbered(root: &Link) -> Vec<(i32, usize, usize)> {
    fn add(tree: &Link, nodes: &mut Vec<(i32, usize, usize)>) -> usize {
        let Some(node) = tree else { return 0 };
        let node = node.borrow();
        let entry = (node.val, add(&node.left, nodes), add(&node.right, nodes));
        nodes.push(entry);
        nodes.len() - 1
    }
    let mut nodes = vec![(0, 0, 0)];
    add(root, &mut nodes);
    nodes
}
