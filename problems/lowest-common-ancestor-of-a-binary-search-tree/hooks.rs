/// Two nodes drawn from a large tree nearly always part near the root, so often draw close ones.
pub fn plant(dice: &mut Dice, root: &mut Tree, p: &mut i32, q: &mut i32) {
    if p == q || dice.one_in(2) {
        [*p, *q] = root.close_pair(dice).unwrap_or([*p, *q]);
    }
}

pub fn walkthrough(walk: &mut Walk, root: &Tree, p: i32, q: i32) -> i32 {
    let wanted = [p, q]
        .map(|value| root.values.iter().position(|&other| other == value));
    let mut next = root.root();
    while let Some(node) = next {
        let value = root.values[node];
        if p.max(q) < value {
            walk.step(format!(
                "{p} and {q} are both less than {value}, so both are in its left subtree. Go left."
            ));
            next = root.children[node][0];
        } else if p.min(q) > value {
            walk.step(format!("{p} and {q} are both greater than {value}, so both are in its right subtree. Go right."));
            next = root.children[node][1];
        } else {
            walk.step(match value == p || value == q {
                true => format!("{value} is one of the two nodes, and the other is below it. No deeper subtree holds both."),
                false => format!("{value} lies between {p} and {q}, so the paths split here. No deeper subtree holds both."),
            });
            walk.tree("tree", root).read(wanted).chosen(node);
            return value;
        }
        walk.tree("tree", root).read(wanted).current(node);
    }
    -1
}
