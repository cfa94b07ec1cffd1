pub fn walkthrough(walk: &mut Walk, root: &Tree) -> i32 {
    walk.step("A node's depth needs the depths of both its subtrees, so DFS goes down first and answers on the way back up. An empty subtree has depth 0.");
    walk.tree("tree", root);
    depth(walk, root, root.root(), &mut vec![None; root.values.len()])
}

fn depth(
    walk: &mut Walk,
    tree: &Tree,
    node: Option<usize>,
    depths: &mut [Option<i32>],
) -> i32 {
    let Some(node) = node else { return 0 };
    let [left, right] =
        tree.children[node].map(|child| depth(walk, tree, child, depths));
    let (value, own) = (tree.values[node], 1 + left.max(right));
    depths[node] = Some(own);
    walk.step(match own {
        1 => format!("{value} is a leaf: both subtrees are empty, so it returns 1 + max(0, 0) = 1."),
        _ => format!(
            "{value} gets {left} from the left and {right} from the right, and returns 1 + max({left}, {right}) = {own}."
        ),
    });
    walk.tree("value:depth", tree)
        .notes(&*depths)
        .current(node)
        .read(tree.children[node]);
    own
}
