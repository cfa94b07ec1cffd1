pub fn walkthrough(walk: &mut Walk, n: i32, pairs: &[Vec<i32>]) -> Vec<i32> {
    let mut parent: Vec<usize> = (0..n as usize).collect();
    let mut size = vec![1; n as usize];
    let mut sizes = Vec::new();
    walk.step("Each group is a tree, and its root stands for it. At first everyone is their own parent: a root, with size 1.");
    draw(walk, &parent, &size, &[]);
    for pair in pairs {
        let (a, b) = (pair[0] as usize, pair[1] as usize);
        let (root_a, root_b) = (
            find(walk, &mut parent, &size, a),
            find(walk, &mut parent, &size, b),
        );
        let found = format!(
            "Pair [{a}, {b}]: find({a}) is {root_a}, and find({b}) is {root_b}."
        );
        let (large, small) = if size[root_a] < size[root_b] {
            (root_b, root_a)
        } else {
            (root_a, root_b)
        };
        if large == small {
            walk.step(format!(
                "{found} They are in one group already, and its size stays {}.",
                size[large]
            ));
        } else {
            let why = if size[small] < size[large] {
                "The smaller tree goes under the larger"
            } else {
                "The sizes are equal, so either root may go on top"
            };
            walk.step(format!(
                "{found} {why}: parent[{small}] = {large}. The size is {} + {} = {}.",
                size[large],
                size[small],
                size[large] + size[small]
            ));
            parent[small] = large;
            size[large] += size[small];
        }
        sizes.push(size[large]);
        draw(walk, &parent, &size, &[small]);
        walk.items("sizes", &sizes);
    }
    sizes
}

/// Takes a step wherever the path gets shorter.
fn find(
    walk: &mut Walk,
    parent: &mut [usize],
    size: &[i32],
    mut x: usize,
) -> usize {
    let asked = x;
    while parent[x] != x {
        let (above, grandparent) = (parent[x], parent[parent[x]]);
        if above != grandparent {
            parent[x] = grandparent;
            walk.step(format!("The next pair needs find({asked}). The path goes from {x} through {above} to {grandparent}. Point {x} straight at {grandparent}, so that the next find is shorter: path compression."));
            draw(walk, parent, size, &[x]);
        }
        x = grandparent;
    }
    x
}

fn draw(walk: &mut Walk, parent: &[usize], size: &[i32], current: &[usize]) {
    let of_roots =
        (0..parent.len()).map(|x| (parent[x] == x).then_some(size[x]));
    walk.forest("groups (root:size)", 0..parent.len(), parent)
        .notes(of_roots)
        .current(current);
    walk.array("parent", parent).current(current);
}
