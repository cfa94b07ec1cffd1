impl Solution {
    pub fn find_min_height_trees(n: i32, edges: Vec<Vec<i32>>) -> Vec<i32> {
        let mut graph = vec![Vec::new(); n as usize];
        for edge in &edges {
            graph[edge[0] as usize].push(edge[1] as usize);
            graph[edge[1] as usize].push(edge[0] as usize);
        }
        let heights: Vec<usize> =
            (0..graph.len()).map(|root| height(&graph, root, root)).collect();
        let least = heights.iter().min();
        (0..n).filter(|&root| heights.get(root as usize) == least).collect()
    }
}

fn height(graph: &[Vec<usize>], node: usize, parent: usize) -> usize {
    let children = graph[node].iter().filter(|&&child| child != parent);
    children.map(|&child| height(graph, child, node) + 1).max().unwrap_or(0)
}
