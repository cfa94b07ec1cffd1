/// A random tree is rarely balanced. Grow one that is, and let its last few leaves go anywhere.
pub fn plant(dice: &mut Dice, root: &mut Tree) {
    if dice.one_in(4) {
        return;
    }
    let (count, careless) = (root.values.len(), dice.below(4));
    root.children = vec![[None; 2]; count];
    let mut heights = vec![1; count];
    for leaf in 1..count {
        let (mut path, mut next) = (Vec::new(), Some(0));
        while let Some(node) = next {
            let [left, right] = root.children[node]
                .map(|child| child.map_or(0, |i| heights[i]));
            let is_free = left == right || leaf + careless >= count;
            let side =
                if is_free { dice.below(2) } else { usize::from(right < left) };
            path.push(node);
            next = root.children[node][side];
            root.children[node][side].get_or_insert(leaf);
        }
        for (&node, height) in path.iter().rev().zip(2..) {
            heights[node] = height.max(heights[node]);
        }
    }
}

pub fn walkthrough(walk: &mut Walk, root: &Tree) -> bool {
    walk.step("DFS handles children before their parent. Each node returns its height, or -1 if its subtree is not balanced. An empty side has height 0.");
    walk.tree("tree", root);
    let mut heights = vec![None; root.values.len()];
    let result = height(walk, root, root.root(), &mut heights);
    walk.step(match result {
        -1 => "The first call returns -1, so some node breaks the rule. The tree is not balanced.".to_owned(),
        _ => format!("The first call returns a real height, {result}, so no node breaks the rule. The tree is balanced."),
    });
    result != -1
}

fn height(
    walk: &mut Walk,
    tree: &Tree,
    node: Option<usize>,
    heights: &mut [Option<i32>],
) -> i32 {
    let Some(node) = node else { return 0 };
    let [left, right] =
        tree.children[node].map(|child| height(walk, tree, child, heights));
    let (value, own) = (tree.values[node], 1 + left.max(right));
    let (result, text) = if left == -1 || right == -1 {
        (
            -1,
            format!(
                "A side of {value} returned -1. That is not a height, so pass the -1 up."
            ),
        )
    } else if (left - right).abs() > 1 {
        (
            -1,
            format!(
                "The sides of {value} have the heights {left} and {right}. They differ by more than 1, so return -1."
            ),
        )
    } else {
        (
            own,
            format!(
                "The sides of {value} have the heights {left} and {right}, which is allowed. Return its own height, {own}."
            ),
        )
    };
    walk.step(text);
    heights[node] = Some(result);
    walk.tree("value:height", tree)
        .notes(&*heights)
        .current(node)
        .read(tree.children[node]);
    result
}
