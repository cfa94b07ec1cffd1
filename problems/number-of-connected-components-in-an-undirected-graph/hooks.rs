/// Random edges make one giant component, so these are often kept within a few classes of nodes.
pub fn plant(dice: &mut Dice, &mut n: &mut i32, edges: &mut Vec<Vec<i32>>) {
    if n < 5 || dice.one_in(2) {
        return;
    }
    let classes = dice.int(2, (n / 3).clamp(2, 20));
    for edge in edges.iter_mut() {
        edge[1] -= (edge[1] - edge[0]) % classes;
    }
    let mut seen = std::collections::HashSet::new();
    edges.retain(|edge| {
        edge[0] != edge[1]
            && seen.insert((edge[0].min(edge[1]), edge[0].max(edge[1])))
    });
}

pub fn walkthrough(walk: &mut Walk, n: i32, edges: &[Vec<i32>]) -> i32 {
    let mut parent: Vec<usize> = (0..n as usize).collect();
    let mut components = n;
    walk.step("At first each node is its own parent. So it is the root of a component that holds only itself.");
    walk.array("parent", &parent);
    walk.var("components", components);
    for edge in edges {
        let (u, v, before) =
            (edge[0] as usize, edge[1] as usize, parent.clone());
        let (a, b) = (find(&mut parent, u), find(&mut parent, v));
        let compression = match parent == before {
            true => "",
            false => {
                " On the way, the search shortened a path (path compression)."
            }
        };
        let roots =
            format!("Edge {u}-{v}: the roots are {a} and {b}.{compression}");
        if a == b {
            walk.step(format!("{roots} The root is the same, so the nodes are already connected."));
        } else {
            parent[a] = b;
            components -= 1;
            walk.step(format!("{roots} They differ, so point {a} at {b} to merge two components."));
        }
        walk.forest("trees (roots on the left)", 0..n, &parent).current([u, v]);
        walk.var("components", components);
    }
    walk.step(
        "Every edge has been added. Each root that is left is one component.",
    );
    components
}

fn find(parent: &mut [usize], mut node: usize) -> usize {
    while parent[node] != node {
        parent[node] = parent[parent[node]];
        node = parent[node];
    }
    node
}
