const NAMES: [&str; 3] = ["preorder", "inorder", "postorder"];

pub fn walkthrough(walk: &mut Walk, root: &Tree, target: i32) -> Vec<usize> {
    walk.step("The DFS is at each node three times: before, between and after its subtrees. Each time, it adds the node to one list.");
    walk.tree("tree", root);
    let mut orders = Default::default();
    dfs(walk, root, 0, &mut orders);
    let places: Vec<usize> = orders
        .iter()
        .filter_map(|order| order.iter().position(|&value| value == target))
        .collect();
    walk.step(format!(
        "The lists are complete. Counting from 0, node {target} has the places {}.",
        listed(&places)
    ));
    for ((name, order), place) in NAMES.iter().zip(&orders).zip(&places) {
        walk.items(name, order).chosen(place);
    }
    places
}

fn dfs(walk: &mut Walk, tree: &Tree, node: usize, orders: &mut [Vec<i32>; 3]) {
    let (value, children) = (tree.values[node], tree.children[node]);
    if children == [None, None] {
        orders.iter_mut().for_each(|order| order.push(value));
        walk.step(format!(
            "{value} is a leaf. Both subtrees are empty, so it joins all three lists."
        ));
        return draw(walk, tree, node, orders);
    }
    let state =
        |side: usize| if children[side].is_some() { "done" } else { "empty" };
    let sentences = [
        format!("Arrive at {value}. Add it to preorder, and go left."),
        format!(
            "The left subtree of {value} is {}. Add {value} to inorder, and go right.",
            state(0)
        ),
        format!(
            "The right subtree of {value} is {}. Add {value} to postorder, and return.",
            state(1)
        ),
    ];
    for (moment, sentence) in sentences.iter().enumerate() {
        orders[moment].push(value);
        walk.step(sentence);
        draw(walk, tree, node, orders);
        if let Some(&Some(child)) = children.get(moment) {
            dfs(walk, tree, child, orders);
        }
    }
}

fn draw(walk: &mut Walk, tree: &Tree, node: usize, orders: &[Vec<i32>; 3]) {
    walk.tree("tree", tree).current(node);
    for (name, order) in NAMES.iter().zip(orders) {
        walk.items(name, order);
    }
}
