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

pub fn walkthrough(walk: &mut Walk, root: &Tree) -> bool {
    let mut waiting = vec![(0, None, None, "The root has no bounds")];
    let mut checked = Vec::new();
    while let Some((node, low, high, reason)) = waiting.pop() {
        let value = root.values[node];
        let fits = low.is_none_or(|low| low < value)
            && high.is_none_or(|high| value < high);
        let from = low.map_or("-∞".to_owned(), |low: i32| show(&low));
        let to = high.map_or("∞".to_owned(), |high: i32| show(&high));
        let verdict = if fits {
            "true"
        } else {
            "false, so this is not a binary search tree"
        };
        walk.step(format!("{from} < {value} < {to} is {verdict}. {reason}."));
        walk.tree("tree", root).done(&checked).current(node);
        walk.var("low", from).var("high", to);
        if !fits {
            return false;
        }
        checked.push(node);
        let [left, right] = root.children[node];
        waiting.extend(right.map(|child| {
            (
                child,
                Some(value),
                high,
                "A right child keeps its parent's high, and the parent's value becomes low",
            )
        }));
        waiting.extend(left.map(|child| {
            (
                child,
                low,
                Some(value),
                "A left child keeps its parent's low, and the parent's value becomes high",
            )
        }));
    }
    walk.step(
        "Every node lies between its bounds, so this is a binary search tree.",
    );
    true
}
