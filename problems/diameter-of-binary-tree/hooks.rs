pub fn is_legal(root: &Tree) -> bool {
    root.height() <= 2000
}

pub fn walkthrough(walk: &mut Walk, root: &Tree) -> usize {
    walk.step("DFS handles children before their parent. Each node returns its height, counted in nodes. An empty side has height 0. best keeps the most edges on any path so far.");
    walk.tree("tree", root);
    let mut best = 0;
    let mut heights = vec![None; root.values.len()];
    height(walk, root, root.root(), &mut heights, &mut best);
    walk.step(format!("Every path turns at its highest node, and every node has been tried as that one. The answer is best, {best}."));
    best
}

fn height(
    walk: &mut Walk,
    tree: &Tree,
    node: Option<usize>,
    heights: &mut [Option<usize>],
    best: &mut usize,
) -> usize {
    let Some(node) = node else { return 0 };
    let [left, right] = tree.children[node]
        .map(|child| height(walk, tree, child, heights, best));
    let (value, path, own) =
        (tree.values[node], left + right, 1 + left.max(right));
    let record = if path > *best { ", a new best" } else { "" };
    walk.step(match path {
        0 => format!("{value} is a leaf, so no edge goes down from it. It returns height 1."),
        _ => format!("The longest path that turns at {value} has length {left} + {right} = {path}{record}. The node returns height 1 + max({left}, {right}) = {own}."),
    });
    (heights[node], *best) = (Some(own), path.max(*best));
    walk.tree("value:height", tree)
        .notes(&*heights)
        .current(node)
        .read(tree.children[node]);
    walk.var("best", *best);
    own
}
