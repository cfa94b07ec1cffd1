use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

impl Solution {
    pub fn network_delay_time(times: Vec<Vec<i32>>, n: i32, k: i32) -> i32 {
        let mut graph = vec![Vec::new(); n as usize + 1];
        for link in &times {
            let (from, to) = (link[0] as usize, link[1] as usize);
            graph[from].push((to, link[2]));
        }

        let mut reached = HashSet::new();
        let mut heap = BinaryHeap::from([Reverse((0, k as usize))]);
        let mut last = 0;
        while let Some(Reverse((time, node))) = heap.pop() {
            // Only the first arrival at a computer counts.
            if !reached.insert(node) {
                continue;
            }
            last = time;
            for &(next, delay) in &graph[node] {
                heap.push(Reverse((time + delay, next)));
            }
        }
        if reached.len() == n as usize { last } else { -1 }
    }
}
