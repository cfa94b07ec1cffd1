pub fn walkthrough(
    walk: &mut Walk,
    n: i32,
    pairs: &[Vec<i32>],
) -> Vec<Vec<usize>> {
    let mut graph = vec![Vec::new(); n as usize];
    walk.step(
        "graph has a line for each person. Every list of friends starts empty.",
    );
    walk.graph("graph", 0..n);
    for pair in pairs {
        let (a, b) = (pair[0] as usize, pair[1] as usize);
        graph[a].push(b);
        graph[b].push(a);
        walk.step(format!("The pair [{a}, {b}] goes in twice: add {b} to the list of {a}, and {a} to the list of {b}."));
        walk.graph("graph", 0..n).edges(&graph).current([a, b]);
    }
    walk.step("Every pair has been read once, so the lists are complete. Anyone who is in no pair keeps an empty list.");
    graph
}
