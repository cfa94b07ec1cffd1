use std::collections::VecDeque;

impl Solution {
    pub fn stops_to_help(
        n: i32,
        roads: Vec<Vec<i32>>,
        stations: Vec<i32>,
    ) -> Vec<i32> {
        let mut graph = vec![Vec::new(); n as usize];
        for road in &roads {
            graph[road[0] as usize].push(road[1] as usize);
            graph[road[1] as usize].push(road[0] as usize);
        }
        let mut best = vec![-1; n as usize];
        for station in stations {
            let mut seen = vec![false; n as usize];
            let mut queue = VecDeque::from([(station as usize, 0)]);
            while let Some((node, steps)) = queue.pop_front() {
                if std::mem::replace(&mut seen[node], true) {
                    continue;
                }
                if best[node] == -1 || steps < best[node] {
                    best[node] = steps;
                }
                queue.extend(graph[node].iter().map(|&next| (next, steps + 1)));
            }
        }
        best
    }
}
