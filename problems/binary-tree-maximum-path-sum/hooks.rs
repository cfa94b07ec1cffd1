pub fn walkthrough(walk: &mut Walk, root: &Tree) -> i32 {
    walk.step("DFS handles children before their parent. Each node returns a number called down: the best sum of a path that goes down one side from it. It also tries both sides joined, and best keeps the largest such sum.");
    walk.tree("tree", root);
    let mut best = i32::MIN;
    down(
        walk,
        root,
        root.root(),
        &mut vec![None; root.values.len()],
        &mut best,
    );
    walk.step(format!("Every path has one highest node, and every node has been tried as that one. The answer is best, {best}."));
    best
}

fn down(
    walk: &mut Walk,
    tree: &Tree,
    node: Option<usize>,
    downs: &mut [Option<i32>],
    best: &mut i32,
) -> i32 {
    let Some(node) = node else { return 0 };
    let sides =
        tree.children[node].map(|child| down(walk, tree, child, downs, best));
    let (value, [left, right]) =
        (tree.values[node], sides.map(|side| side.max(0)));
    let (joined, own) = (value + left + right, value + left.max(right));
    let record = if joined > *best { ", a new best" } else { "" };
    let dropped = if sides.iter().any(|&side| side < 0) {
        "A negative side counts as 0. "
    } else {
        ""
    };
    walk.step(match tree.children[node] {
        [None, None] => format!("{value} is a leaf. Its only path has sum {value}{record}. It returns {value}."),
        _ => format!("{dropped}At {value}, both sides joined give {value} + {left} + {right} = {joined}{record}. A parent could use only one side, so it returns {value} + max({left}, {right}) = {own}."),
    });
    (downs[node], *best) = (Some(own), joined.max(*best));
    walk.tree("value:down", tree)
        .notes(&*downs)
        .current(node)
        .read(tree.children[node]);
    walk.var("best", *best);
    own
}
