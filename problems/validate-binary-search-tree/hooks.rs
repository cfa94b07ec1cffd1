/// Makes a search tree of the drawn values, and half the time spoils it in one place.
pub fn plant(dice: &mut Dice, root: &mut Tree) {
    if root.values.len() < 2 || dice.one_in(8) {
        return;
    }
    let mut values = root.values.clone();
    let count = values.len();
    // No very long chains: scanning both subtrees at every node must pass in Python too.
    while count > 1000 && root.children[0].contains(&None) {
        *root = Tree::random(dice, count);
    }
    values.sort_unstable();
    for at in 1..count {
        values[at] = values[at].max(values[at - 1].saturating_add(1));
    }
    for at in (1..count).rev() {
        values[at - 1] = values[at - 1].min(values[at] - 1);
    }
    // Neighbours in sorted order are often far apart in the tree.
    let at = dice.between(1, count - 1);
    match dice.below(8) {
        0 => values[at] = values[at - 1],
        1 => values[at - 1] = values[at],
        2 | 3 => values.swap(at - 1, at),
        _ => {}
    }
    for (node, value) in root.inorder().into_iter().zip(values) {
        root.values[node] = value;
    }
}
