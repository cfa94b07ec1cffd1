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
        2 => {
            sub_root.children[node][side] =
                child.and_then(|at| sub_root.children[at][side])
        }
        3 => sub_root.children[node].reverse(),
        _ => {}
    }
}

pub fn walkthrough(walk: &mut Walk, root: &Tree, sub_root: &Tree) -> bool {
    walk.step("DFS tries each node of root. At each one, compare its whole subtree with subRoot.");
    walk.tree("subRoot", sub_root);
    let mut tried = Vec::new();
    for node in root.preorder() {
        let mut matched = Vec::new();
        let Err(difference) = compare(
            [root, sub_root],
            [Some(node), sub_root.root()],
            &mut matched,
        ) else {
            walk.step(format!(
                "Try {}. Every value matches, and both trees end together.",
                root.values[node]
            ));
            walk.tree("root", root).done(&tried).chosen(&matched);
            return true;
        };
        let [found, wanted] = difference.map(|value| {
            value.map_or("no node".to_owned(), |value| show(&value))
        });
        walk.step(format!("Try {}. The comparison finds {found} where subRoot has {wanted}, so it stops. The search goes on.", root.values[node]));
        walk.tree("root", root).done(&tried).read(&matched).current(node);
        tried.push(node);
    }
    walk.step("Every node has been tried, and none matches.");
    false
}

/// Fails with the first two values that differ, and records the first tree's nodes that it reads.
fn compare(
    trees: [&Tree; 2],
    nodes: [Option<usize>; 2],
    seen: &mut Vec<usize>,
) -> Result<(), [Option<i32>; 2]> {
    seen.extend(nodes[0]);
    let values = [0, 1].map(|i| nodes[i].map(|node| trees[i].values[node]));
    if values[0] != values[1] {
        return Err(values);
    }
    let [Some(a), Some(b)] = nodes else { return Ok(()) };
    (0..2).try_for_each(|side| {
        compare(
            trees,
            [trees[0].children[a][side], trees[1].children[b][side]],
            seen,
        )
    })
}
