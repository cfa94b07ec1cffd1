impl Solution {
    pub fn find_redundant_connection(edges: Vec<Vec<i32>>) -> Vec<i32> {
        let mut seen = vec![false; edges.len() + 1];
        for edge in edges {
            let (a, b) = (edge[0] as usize, edge[1] as usize);
            if seen[a] && seen[b] {
                return edge;
            }
            (seen[a], seen[b]) = (true, true);
        }
        Vec::new()
    }
}
