impl Solution {
    pub fn count_components(n: i32, edges: Vec<Vec<i32>>) -> i32 {
        let mut neighbours = vec![Vec::new(); n as usize];
        for edge in edges {
            neighbours[edge[0] as usize].push(edge[1] as usize);
            neighbours[edge[1] as usize].push(edge[0] as usize);
        }
        let (mut seen, mut components) = (vec![false; n as usize], 0);
        for start in 0..n as usize {
            components += i32::from(!seen[start]);
            let mut stack = vec![start];
            while let Some(node) = stack.pop() {
                if !std::mem::replace(&mut seen[node], true) {
                    stack.extend(&neighbours[node]);
                }
            }
        }
        components
    }
}
