/// Copies a subtree from anywhere in the tree, and often spoils the match at one node.
pub fn plant(dice: &mut Dice, root: &mut Tree, sub_root: &mut Tree) {
    if root.values.is_empty() || dice.one_in(2) {
        return;
    }
    let top = dice.below(root.values.len());
    let copy = root.subtree(top);
    if copy.values.len() > 1000 {
        return;
    }
    *sub_root = copy;
    let (node, side) = (dice.below(sub_root.values.len()), dice.below(2));
    let child = sub_root.children[node][side];
    match dice.below(8) {
        // The top value keeps only its last digit.
        0 => sub_root.values[0] = sub_root.values[0].abs() % 10,
        1 => sub_root.children[node][side] = None,
        // A grandchild takes the child's place.
        2 => sub_root.children[node][side] = child.and_then(|at| sub_root.children[at][side]),
        3 => sub_root.children[node].reverse(),
        _ => {}
    }
}
