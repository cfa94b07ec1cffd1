use std::collections::VecDeque;

impl Solution {
    pub fn stops_to_help(
        n: i32,
        roads: Vec<Vec<i32>>,
        stations: Vec<i32>,
    ) -> Vec<i32> {
        let mut graph = vec![Vec::new(); n as usize];
        for road in &roads {
            let (a, b) = (road[0] as usize, road[1] as usize);
            graph[a].push(b);
            graph[b].push(a);
        }

        let mut dist = vec![-1; n as usize];
        let mut queue = VecDeque::new();
        for &station in &stations {
            dist[station as usize] = 0;
            queue.push_back(station as usize);
        }
        while let Some(node) = queue.pop_front() {
            for &next in &graph[node] {
                // The first visit is by a shortest route.
                if dist[next] == -1 {
                    dist[next] = dist[node] + 1;
                    queue.push_back(next);
                }
            }
        }
        dist
    }
}
