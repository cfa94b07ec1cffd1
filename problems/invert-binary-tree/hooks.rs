pub fn walkthrough(walk: &mut Walk, root: &Tree) -> Tree {
    let mut tree = root.clone();
    walk.step("DFS visits every node once, and swaps its two children. The base case is an empty tree, which stays empty.");
    walk.tree("tree", &tree);
    let mut waiting = Vec::from_iter(tree.root());
    while let Some(node) = waiting.pop() {
        tree.children[node].reverse();
        let (value, children) = (tree.values[node], tree.children[node]);
        walk.step(match children {
            [None, None] => format!("{value} is a leaf, so the swap changes nothing."),
            [Some(_), Some(_)] => format!("Swap the children of {value}. Each takes its whole subtree with it. Next, invert those subtrees."),
            _ => format!("{value} has one child, which changes sides too."),
        });
        walk.tree("tree", &tree).current(node).read(children);
        waiting.extend(children.iter().rev().flatten());
    }
    walk.step("Every node has had its children swapped once, so this is the mirror image.");
    tree
}
