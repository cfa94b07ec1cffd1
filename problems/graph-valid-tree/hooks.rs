/// A tree, often with one edge added, removed or moved.
pub fn plant(dice: &mut Dice, &mut n: &mut i32, edges: &mut Vec<Vec<i32>>) {
    if dice.one_in(6) {
        return;
    }
    let mut nodes: Vec<i32> = (0..n).collect();
    dice.shuffle(&mut nodes);
    let reach = dice.pick(&[1, 3, nodes.len()]);
    *edges = (1..nodes.len())
        .map(|at| vec![nodes[at], nodes[dice.between(at.saturating_sub(reach), at - 1)]])
        .collect();
    dice.shuffle(edges);

    let (removes, adds) =
        dice.pick(&[(0, 0), (0, 0), (0, 0), (1, 0), (0, 1), (1, 1), (1, 1), (2, 2)]);
    edges.truncate(edges.len().saturating_sub(removes));
    let wanted = edges.len() + adds;
    for _ in 0..20 {
        let (a, b) = (dice.pick(&nodes), dice.pick(&nodes));
        let is_new = || edges.iter().all(|edge| *edge != [a, b] && *edge != [b, a]);
        if edges.len() < wanted && a != b && is_new() {
            edges.insert(dice.between(0, edges.len()), vec![a, b]);
        }
    }
    edges.iter_mut().for_each(|edge| dice.shuffle(edge));
}
