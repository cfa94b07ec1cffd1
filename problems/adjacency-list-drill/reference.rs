impl Solution {
    pub fn friend_lists(n: i32, pairs: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        // Every node gets its own list, even if it has no edge.
        let mut graph = vec![Vec::new(); n as usize];
        for pair in &pairs {
            let (a, b) = (pair[0] as usize, pair[1] as usize);
            // An undirected edge goes in twice.
            graph[a].push(b as i32);
            graph[b].push(a as i32);
        }
        graph
    }
}
