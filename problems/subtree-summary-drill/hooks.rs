pub fn walkthrough(walk: &mut Walk, root: &Tree) -> i32 {
    walk.step("A node needs the sums of both its subtrees, so the DFS finishes the children first. An empty subtree returns 0.");
    walk.tree("tree", root);
    let mut best = 0;
    sum(walk, root, root.root(), &mut vec![None; root.values.len()], &mut best);
    walk.step(format!(
        "Every tilt is recorded. The answer is best, {best}, and not the sum that the DFS returns."
    ));
    best
}

fn sum(
    walk: &mut Walk,
    tree: &Tree,
    node: Option<usize>,
    sums: &mut [Option<i32>],
    best: &mut i32,
) -> i32 {
    let Some(node) = node else { return 0 };
    let [left, right] =
        tree.children[node].map(|child| sum(walk, tree, child, sums, best));
    let (value, tilt) = (tree.values[node], (left - right).abs());
    let total = value + left + right;
    let record = if tilt > *best { ", a new best" } else { "" };
    *best = tilt.max(*best);
    sums[node] = Some(total);
    walk.step(format!("Node {value} gets {left} from the left and {right} from the right. Its tilt is {tilt}{record}. It returns its sum, {total}."));
    walk.tree("value:sum", tree)
        .notes(&*sums)
        .current(node)
        .read(tree.children[node]);
    walk.var("best", *best);
    total
}
