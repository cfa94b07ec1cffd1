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
        edge[0] != edge[1] && seen.insert((edge[0].min(edge[1]), edge[0].max(edge[1])))
    });
}
