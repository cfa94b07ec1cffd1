pub fn walkthrough(walk: &mut Walk, root: &Tree) -> i32 {
    walk.step("Each call returns the number of nodes with exactly one child in its subtree. The base case: an empty subtree returns 0.");
    walk.tree("tree", root);
    count(walk, root, root.root(), &mut vec![None; root.values.len()])
}

fn count(
    walk: &mut Walk,
    tree: &Tree,
    node: Option<usize>,
    counts: &mut [Option<i32>],
) -> i32 {
    let Some(node) = node else { return 0 };
    let [left, right] =
        tree.children[node].map(|child| count(walk, tree, child, counts));
    let children = tree.children[node].iter().flatten().count();
    let own = i32::from(children == 1);
    let total = left + right + own;
    counts[node] = Some(total);
    let has = ["no children", "one child", "two children"][children];
    walk.step(format!("{} has {has}, so it adds {own}. With {left} from the left and {right} from the right, it returns {total}.", tree.values[node]));
    walk.tree("value:count", tree)
        .notes(&*counts)
        .current(node)
        .read(tree.children[node]);
    total
}
