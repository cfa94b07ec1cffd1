/// Few random values beat all their ancestors, so often let the values drift upwards.
pub fn plant(dice: &mut Dice, root: &mut Tree) {
    if dice.one_in(3) {
        for node in root.preorder() {
            for child in root.children[node].into_iter().flatten() {
                let value = root.values[node] + dice.int(-2, 3);
                root.values[child] = value.clamp(-10000, 10000);
            }
        }
    }
}

pub fn walkthrough(walk: &mut Walk, root: &Tree) -> usize {
    let mut highest = vec![None; root.values.len()];
    let mut good = Vec::new();
    for node in root.preorder() {
        let value = root.values[node];
        let passed = value.max(highest[node].unwrap_or(value));
        let verdict = match highest[node] {
            None => format!(
                "DFS hands each node a number called highest: the largest value above it. The root, {value}, has nothing above it, so it is good."
            ),
            Some(above) if value < above => format!(
                "{value} is less than highest = {above}, so it is not good."
            ),
            Some(above) => {
                format!("{value} is at least highest = {above}, so it is good.")
            }
        };
        walk.step(match root.children[node] {
            [None, None] => verdict,
            _ => format!("{verdict} It passes {passed} down."),
        });
        if passed == value {
            good.push(node);
        }
        for child in root.children[node].into_iter().flatten() {
            highest[child] = Some(passed);
        }
        walk.tree("value:highest", root)
            .notes(&highest)
            .chosen(&good)
            .current(node);
        walk.var("good so far", good.len());
    }
    walk.step(format!("Every node has been tested. The calls add up their counts as they return, which gives {}.", good.len()));
    walk.tree("tree", root).chosen(&good);
    good.len()
}
