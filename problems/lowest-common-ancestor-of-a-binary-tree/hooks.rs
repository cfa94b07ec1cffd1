pub fn is_legal(root: &Tree, _p: i32, _q: i32) -> bool {
    root.height() <= 10000
}

/// Two nodes drawn from a large tree nearly always part near the root, so often draw close ones.
pub fn plant(dice: &mut Dice, root: &mut Tree, p: &mut i32, q: &mut i32) {
    if p == q || dice.one_in(2) {
        [*p, *q] = root.close_pair(dice).unwrap_or([*p, *q]);
    }
}

pub fn walkthrough(walk: &mut Walk, root: &Tree, p: i32, q: i32) -> i32 {
    walk.step(format!("DFS looks for {p} and {q}. Each call returns what its subtree found. A node is shown with its result, and a dash means null."));
    walk.tree("tree", root);
    let mut results = vec![None; root.values.len()];
    let answer =
        find(walk, root, root.root(), [p, q], &mut results).unwrap_or(p);
    walk.step(format!("The whole tree holds both nodes, so the root's result, {answer}, is their lowest common ancestor."));
    answer
}

fn find(
    walk: &mut Walk,
    tree: &Tree,
    node: Option<usize>,
    wanted: [i32; 2],
    results: &mut [Option<String>],
) -> Option<i32> {
    let node = node?;
    let value = tree.values[node];
    let (found, text) = if wanted.contains(&value) {
        (
            Some(value),
            format!(
                "{value} is one of the two nodes. Return it, without looking below it."
            ),
        )
    } else {
        match tree.children[node]
            .map(|child| find(walk, tree, child, wanted, results))
        {
            [Some(left), Some(right)] => (
                Some(value),
                format!(
                    "{value} gets {left} from the left and {right} from the right. The two ways join here, so return {value}."
                ),
            ),
            [Some(one), None] | [None, Some(one)] => (
                Some(one),
                format!(
                    "{value} gets {one} from one side, and null from the other. Pass {one} up."
                ),
            ),
            [None, None] => (
                None,
                format!(
                    "{value} is neither of the two, and nothing was found below it. Return null."
                ),
            ),
        }
    };
    walk.step(text);
    results[node] = Some(found.map_or("-".to_owned(), |it| it.to_string()));
    walk.tree("value:result", tree).notes(&*results).current(node);
    found
}
