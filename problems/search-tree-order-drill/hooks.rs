/// Puts some limits on or beside a value of the tree.
pub fn plant(dice: &mut Dice, root: &Tree, limits: &mut [i32]) {
    for limit in limits {
        if !root.values.is_empty() && dice.one_in(2) {
            *limit =
                (dice.pick(&root.values) + dice.int(-1, 1)).clamp(0, 100_000);
        }
    }
}

pub fn walkthrough(walk: &mut Walk, root: &Tree, limits: &[i32]) -> Vec<i32> {
    walk.step("For each limit, walk down from the root. best is the largest value seen that fits, and starts at -1.");
    walk.tree("tree", root);
    let mut found = Vec::new();
    for &limit in limits {
        let (mut place, mut chosen) = (root.root(), None);
        while let Some(node) = place {
            let value = root.values[node];
            let fits = value <= limit;
            walk.step(if fits {
                format!("Limit {limit}: {value} fits, so it becomes best. Anything better is to its right. Go right.")
            } else {
                format!("Limit {limit}: {value} is too large, and so is everything to its right. Go left.")
            });
            walk.tree("tree", root).chosen(chosen).current(node);
            chosen = if fits { Some(node) } else { chosen };
            place = root.children[node][usize::from(fits)];
        }
        let best = chosen.map_or(-1, |node| root.values[node]);
        found.push(best);
        walk.step(format!(
            "There is no node there, so the answer for limit {limit} is best, {best}."
        ));
        walk.items("answers", &found);
    }
    found
}
