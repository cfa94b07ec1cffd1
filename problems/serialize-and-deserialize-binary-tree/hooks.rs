pub fn walkthrough(walk: &mut Walk, root: &Tree) -> Tree {
    let (mut tokens, mut waiting) = (Vec::new(), vec![root.root()]);
    while let Some(next) = waiting.pop() {
        tokens.push(
            next.map_or("#".to_owned(), |node| root.values[node].to_string()),
        );
        waiting.extend(next.iter().flat_map(|&node| root.children[node]).rev());
    }
    walk.step("Serialize in pre-order: write a node, then its left subtree, then its right. Write # for each empty subtree.");
    walk.tree("tree", root);
    walk.array("tokens", &tokens);
    let mut tree = Tree::default();
    // The places still to fill, as a parent and a side. The root has neither.
    let mut places: Vec<Option<(usize, usize)>> = vec![None];
    for (i, token) in tokens.iter().enumerate() {
        let place = places.pop().flatten();
        let name = place.map_or("the root".to_owned(), |(parent, side)| {
            format!(
                "the {} child of {}",
                ["left", "right"][side],
                tree.values[parent]
            )
        });
        let Ok(value) = token.parse() else {
            walk.step(format!("Read #, so {name} is null."));
            walk.array("tokens", &tokens).done(0..i).current(i);
            continue;
        };
        let node = tree.add(value);
        if let Some((parent, side)) = place {
            tree.children[parent][side] = Some(node);
        }
        places.extend([Some((node, 1)), Some((node, 0))]);
        walk.step(format!(
            "Read {value}, which becomes {name}. Its left subtree comes next, then its right."
        ));
        walk.array("tokens", &tokens).done(0..i).current(i);
        walk.tree("rebuilt", &tree).current(node);
    }
    walk.step(
        "Every token is used and every subtree is complete, so the tree is the same as before.",
    );
    tree
}
