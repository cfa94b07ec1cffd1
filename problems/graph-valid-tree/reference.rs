impl Solution {
    pub fn valid_tree(n: i32, edges: Vec<Vec<i32>>) -> bool {
        // With n - 1 edges, having no cycle is the same as being connected.
        if edges.len() + 1 != n as usize {
            return false;
        }
        let mut parent: Vec<usize> = (0..n as usize).collect();
        let root = |parent: &mut [usize], mut node: usize| {
            while parent[node] != node {
                parent[node] = parent[parent[node]];
                node = parent[node];
            }
            node
        };
        for edge in edges {
            let (a, b) = (
                root(&mut parent, edge[0] as usize),
                root(&mut parent, edge[1] as usize),
            );
            if a == b {
                return false;
            }
            parent[a] = b;
        }
        true
    }
}
