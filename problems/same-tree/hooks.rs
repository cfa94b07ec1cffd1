pub fn walkthrough(walk: &mut Walk, p: &Tree, q: &Tree) -> bool {
    let mut waiting = vec![(p.root(), q.root(), "At the root".to_owned())];
    while let Some((a, b, place)) = waiting.pop() {
        let (x, y) =
            (a.map(|node| p.values[node]), b.map(|node| q.values[node]));
        walk.step(match (x, y) {
            (None, None) => format!("{place}, both trees are empty, so they match here."),
            (Some(x), Some(y)) if x == y => {
                format!("{place}, both trees have {x}. Compare the left subtrees, then the right.")
            }
            (Some(x), Some(y)) => {
                format!("{place}, p has {x} but q has {y}. One difference is enough.")
            }
            (Some(x), None) => format!("{place}, p has {x} but q has no node. The shapes differ."),
            (None, Some(y)) => format!("{place}, q has {y} but p has no node. The shapes differ."),
        });
        if a.is_some() || b.is_some() {
            walk.tree("p", p).current(a);
            walk.tree("q", q).current(b);
        }
        if x != y {
            return false;
        }
        if let (Some(a), Some(b)) = (a, b) {
            for (side, name) in [(1, "Right"), (0, "Left")] {
                waiting.push((
                    p.children[a][side],
                    q.children[b][side],
                    format!("{name} of {}", p.values[a]),
                ));
            }
        }
    }
    walk.step("Every position matched, so the trees are the same.");
    true
}
