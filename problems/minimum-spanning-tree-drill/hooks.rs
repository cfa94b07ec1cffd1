/// Few cables among many computers seldom close a cycle, so crowd them among fewer computers.
pub fn plant(
    dice: &mut Dice,
    n: &mut i32,
    cables: &mut [Vec<i32>],
    _costs: &mut [i32],
) {
    if cables.len() > 200 || dice.one_in(4) {
        return;
    }
    let mut computers: Vec<i32> = (0..*n).collect();
    dice.shuffle(&mut computers);
    computers.truncate(cables.len() / 2 + 2);
    let mut links = Vec::new();
    for (i, &a) in computers.iter().enumerate() {
        links.extend(computers[..i].iter().map(|&b| vec![a, b]));
    }
    dice.shuffle(&mut links);
    for (cable, link) in cables.iter_mut().zip(links) {
        *cable = link;
    }
}

pub fn walkthrough(
    walk: &mut Walk,
    n: i32,
    cables: &[Vec<i32>],
    costs: &[i32],
) -> i32 {
    let mut edges: Vec<(i32, usize, usize)> = cables
        .iter()
        .zip(costs)
        .map(|(ends, &cost)| (cost, ends[0] as usize, ends[1] as usize))
        .collect();
    edges.sort_by_key(|edge| edge.0);
    let names: Vec<String> =
        edges.iter().map(|(_, a, b)| format!("{a}-{b}")).collect();
    let sorted: Vec<i32> = edges.iter().map(|edge| edge.0).collect();
    let mut root: Vec<usize> = (0..n as usize).collect();
    let (mut kept, mut saved) = (Vec::new(), 0);
    walk.step("Sort the cables by cost. Each computer starts in a group of its own. root shows what find gives for each computer.");
    walk.array("cost", &sorted).column_labels(&names);
    walk.array("root", &root);
    for (i, &(cost, a, b)) in edges.iter().enumerate() {
        let (root_a, root_b) = (root[a], root[b]);
        if root_a == root_b {
            saved += cost;
            walk.step(format!("Cable {a}-{b}: both ends have the root {root_a}, so it would close a cycle. Remove it, and save {cost}."));
        } else {
            root.iter_mut()
                .filter(|root| **root == root_b)
                .for_each(|root| *root = root_a);
            kept.push(i);
            walk.step(format!("Cable {a}-{b}: the roots are {root_a} and {root_b}, and no cheaper cable joins these groups. Keep it, and join them."));
        }
        walk.array("cost", &sorted)
            .column_labels(&names)
            .done(0..=i)
            .chosen(&kept);
        walk.array("root", &root).current([a, b]);
        walk.var("saved", saved);
    }
    walk.step("Every cable is decided. The kept ones connect each group at the least cost, so the rest are the largest saving.");
    saved
}
