impl Solution {
    pub fn find_redundant_connection(edges: Vec<Vec<i32>>) -> Vec<i32> {
        let mut parent: Vec<usize> = (0..=edges.len()).collect();
        for edge in edges {
            let root_a = find(&mut parent, edge[0] as usize);
            let root_b = find(&mut parent, edge[1] as usize);
            // Already connected: this is the last edge of the cycle.
            if root_a == root_b {
                return edge;
            }
            parent[root_a] = root_b;
        }
        Vec::new()
    }
}

fn find(parent: &mut [usize], mut node: usize) -> usize {
    while parent[node] != node {
        parent[node] = parent[parent[node]];
        node = parent[node];
    }
    node
}
