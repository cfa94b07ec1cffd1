impl Solution {
    pub fn count_reached(n: i32, roads: Vec<Vec<i32>>, start: i32) -> i32 {
        let mut graph = vec![Vec::new(); n as usize];
        for road in &roads {
            let (a, b) = (road[0] as usize, road[1] as usize);
            graph[a].push(b);
        }

        let mut seen = vec![false; n as usize];
        seen[start as usize] = true;
        let mut stack = vec![start as usize];
        let mut count = 0;
        while let Some(node) = stack.pop() {
            count += 1;
            for &next in &graph[node] {
                // Mark when you push, so that no node is pushed twice.
                if !seen[next] {
                    seen[next] = true;
                    stack.push(next);
                }
            }
        }
        count
    }
}
