pub fn is_legal(edges: &[Vec<i32>]) -> bool {
    let n = edges.len();
    if edges.iter().flatten().any(|&node| node as usize > n) {
        return false;
    }
    let mut parent: Vec<usize> = (0..=n).collect();
    for edge in edges {
        let [a, b] = [0, 1].map(|end| root(&mut parent, edge[end] as usize));
        parent[a] = b;
    }
    (1..=n).filter(|&node| parent[node] == node).count() == 1
}

/// A tree, deep or bushy, and one more edge.
pub fn plant(dice: &mut Dice, edges: &mut Vec<Vec<i32>>) {
    let n = (edges.len() + dice.below(3)).clamp(3, 1000);
    let mut nodes: Vec<i32> = (1..=n as i32).collect();
    dice.shuffle(&mut nodes);
    let reach = dice.pick(&[1, 3, n]);
    let parent: Vec<usize> = (0..n)
        .map(|at| dice.between(at.saturating_sub(reach), at.saturating_sub(1)))
        .collect();
    let from = dice.between(2, n - 1);
    let to = (parent[from] + dice.between(1, from - 1)) % from;
    let pairs = (1..n).map(|at| (at, parent[at])).chain([(from, to)]);
    *edges = pairs.map(|(a, b)| vec![nodes[a], nodes[b]]).collect();
    edges.iter_mut().for_each(|edge| edge.sort_unstable());
    dice.shuffle(edges);
}

pub fn walkthrough(walk: &mut Walk, edges: &[Vec<i32>]) -> Vec<i32> {
    let n = edges.len();
    let mut parent: Vec<usize> = (0..n).collect();
    walk.step("Each group of connected nodes is drawn from its root, on the left. With no edges yet, every node is its own root.");
    walk.forest("groups", 1..=n, &parent);
    for edge in edges {
        let (ends, before) =
            ([edge[0] as usize - 1, edge[1] as usize - 1], parent.clone());
        let [a, b] = ends.map(|end| root(&mut parent, end));
        let shortened = if parent == before {
            ""
        } else {
            " On the way, path compression moves a node closer to its root."
        };
        walk.step(match a == b {
            true => format!("Edge {}: both ends have the root {}.{shortened} The ends are already connected, so this is the last edge of the cycle.", show(edge), a + 1),
            false => format!("Edge {}: the roots of its ends are {} and {}.{shortened} The roots differ, so join the groups.", show(edge), a + 1, b + 1),
        });
        parent[a] = b;
        walk.forest("groups", 1..=n, &parent).current(ends);
        if a == b {
            return edge.clone();
        }
    }
    Vec::new()
}

fn root(parent: &mut [usize], mut node: usize) -> usize {
    while parent[node] != node {
        parent[node] = parent[parent[node]];
        node = parent[node];
    }
    node
}
