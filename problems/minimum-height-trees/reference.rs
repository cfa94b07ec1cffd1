impl Solution {
    pub fn find_min_height_trees(n: i32, edges: Vec<Vec<i32>>) -> Vec<i32> {
        let n = n as usize;
        let mut graph = vec![Vec::new(); n];
        for edge in &edges {
            graph[edge[0] as usize].push(edge[1] as usize);
            graph[edge[1] as usize].push(edge[0] as usize);
        }
        let mut degree: Vec<usize> = graph.iter().map(Vec::len).collect();
        let mut leaves: Vec<usize> =
            (0..n).filter(|&node| degree[node] <= 1).collect();

        // Removing all the leaves does not change the best roots.
        let mut left = n;
        while left > 2 {
            left -= leaves.len();
            let mut next = Vec::new();
            for leaf in leaves {
                for &other in &graph[leaf] {
                    degree[other] -= 1;
                    if degree[other] == 1 {
                        next.push(other);
                    }
                }
            }
            leaves = next;
        }
        leaves.into_iter().map(|node| node as i32).collect()
    }
}
