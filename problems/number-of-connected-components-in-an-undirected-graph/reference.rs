impl Solution {
    pub fn count_components(n: i32, edges: Vec<Vec<i32>>) -> i32 {
        let mut parent: Vec<usize> = (0..n as usize).collect();
        let mut components = n;
        for edge in edges {
            let a = root(&mut parent, edge[0] as usize);
            let b = root(&mut parent, edge[1] as usize);
            if a != b {
                parent[a] = b;
                components -= 1;
            }
        }
        components
    }
}

fn root(parent: &mut [usize], mut node: usize) -> usize {
    while parent[node] != node {
        // Skipping a generation halves the path for the next search.
        parent[node] = parent[parent[node]];
        node = parent[node];
    }
    node
}
