pub fn is_legal(n: i32, edges: &[Vec<i32>]) -> bool {
    let graph = neighbours(n, edges);
    let (mut seen, mut stack) = (vec![false; graph.len()], vec![0]);
    while let Some(node) = stack.pop() {
        if !std::mem::replace(&mut seen[node], true) {
            stack.extend(&graph[node]);
        }
    }
    !seen.contains(&false)
}

/// A tree, deep or bushy.
pub fn plant(dice: &mut Dice, &mut n: &mut i32, edges: &mut Vec<Vec<i32>>) {
    let mut nodes: Vec<i32> = (0..n).collect();
    dice.shuffle(&mut nodes);
    let reach = dice.pick(&[2, 4, nodes.len()]);
    edges.clear();
    for at in 1..nodes.len() {
        let parent = dice.between(at.saturating_sub(reach), at - 1);
        edges.push(vec![nodes[at], nodes[parent]]);
    }
    edges.iter_mut().for_each(|edge| dice.shuffle(edge));
    dice.shuffle(edges);
}

pub fn walkthrough(walk: &mut Walk, n: i32, edges: &[Vec<i32>]) -> Vec<usize> {
    let mut graph = neighbours(n, edges);
    let mut left: Vec<usize> = (0..graph.len()).collect();
    let mut removed = Vec::new();
    walk.step("Each node is listed with its neighbours. Its degree is their number, and a leaf has degree 1.");
    walk.graph("node", 0..n)
        .edges(&graph)
        .row("degree", graph.iter().map(Vec::len));
    while left.len() > 2 {
        let (leaves, rest): (Vec<usize>, _) =
            left.iter().partition(|&&node| graph[node].len() == 1);
        walk.step(format!("{} nodes are left, which is more than two. Remove the leaves {} together. That lowers every other root's height by 1.", left.len(), listed(&leaves)));
        for list in &mut graph {
            list.retain(|node| !leaves.contains(node));
        }
        leaves.iter().for_each(|&leaf| graph[leaf].clear());
        let picture = walk.graph("node", 0..n).edges(&graph).done(&removed);
        picture.current(&leaves).row("degree", graph.iter().map(Vec::len));
        removed.extend(leaves);
        left = rest;
    }
    walk.step(format!("Stop at {}: the middle of the longest path. Any other root is farther from one end of that path.", listed(&left)));
    walk.items("best roots", &left);
    left
}

fn neighbours(n: i32, edges: &[Vec<i32>]) -> Vec<Vec<usize>> {
    let mut graph = vec![Vec::new(); n as usize];
    for edge in edges {
        graph[edge[0] as usize].push(edge[1] as usize);
        graph[edge[1] as usize].push(edge[0] as usize);
    }
    graph
}
