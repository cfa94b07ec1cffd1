/// A tree, often with one edge added, removed or moved.
pub fn plant(dice: &mut Dice, &mut n: &mut i32, edges: &mut Vec<Vec<i32>>) {
    if dice.one_in(6) {
        return;
    }
    let mut nodes: Vec<i32> = (0..n).collect();
    dice.shuffle(&mut nodes);
    let reach = dice.pick(&[1, 3, nodes.len()]);
    *edges = (1..nodes.len())
        .map(|at| {
            vec![
                nodes[at],
                nodes[dice.between(at.saturating_sub(reach), at - 1)],
            ]
        })
        .collect();
    dice.shuffle(edges);

    let (removes, adds) = dice.pick(&[
        (0, 0),
        (0, 0),
        (0, 0),
        (1, 0),
        (0, 1),
        (1, 1),
        (1, 1),
        (2, 2),
    ]);
    edges.truncate(edges.len().saturating_sub(removes));
    let wanted = edges.len() + adds;
    for _ in 0..20 {
        let (a, b) = (dice.pick(&nodes), dice.pick(&nodes));
        let is_new =
            || edges.iter().all(|edge| *edge != [a, b] && *edge != [b, a]);
        if edges.len() < wanted && a != b && is_new() {
            edges.insert(dice.between(0, edges.len()), vec![a, b]);
        }
    }
    edges.iter_mut().for_each(|edge| dice.shuffle(edge));
}

pub fn walkthrough(walk: &mut Walk, n: i32, edges: &[Vec<i32>]) -> bool {
    let count = format!(
        "A tree has n - 1 edges. Here n - 1 is {}, and the number of edges is {}",
        n - 1,
        edges.len()
    );
    if edges.len() + 1 != n as usize {
        walk.step(format!("{count}, so this is not a tree."));
        return false;
    }
    let mut parent: Vec<usize> = (0..n as usize).collect();
    walk.step(format!("{count}. Now look for a cycle with union-find. Each group of connected nodes is drawn from its root, on the left. At first every node is its own root."));
    walk.forest("groups", 0..n, &parent);
    for edge in edges {
        let (a, b) = (edge[0] as usize, edge[1] as usize);
        let before = parent.clone();
        let (root_a, root_b) = (find(&mut parent, a), find(&mut parent, b));
        let shortened = if parent == before {
            ""
        } else {
            " On the way, path compression moves a node closer to its root."
        };
        walk.step(match root_a == root_b {
            true => format!("Edge {}: both ends have the root {root_a}.{shortened} The ends are already connected, so this edge closes a cycle: not a tree.", show(edge)),
            false => format!("Edge {}: the root of {a} is {root_a}, and the root of {b} is {root_b}.{shortened} The roots differ, so join the groups: {root_b} becomes the parent of {root_a}.", show(edge)),
        });
        parent[root_a] = root_b;
        walk.forest("groups", 0..n, &parent).current([a, b]);
        if root_a == root_b {
            return false;
        }
    }
    walk.step("No edge closed a cycle, and n - 1 joins leave one group. The graph is a tree.");
    true
}

fn find(parent: &mut [usize], mut node: usize) -> usize {
    while parent[node] != node {
        parent[node] = parent[parent[node]];
        node = parent[node];
    }
    node
}
