use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn hut_costs(heights: Vec<i32>, trails: Vec<Vec<i32>>) -> Vec<i32> {
        let mut graph = vec![Vec::new(); heights.len()];
        for trail in &trails {
            let (a, b) = (trail[0] as usize, trail[1] as usize);
            let weight = (heights[a] - heights[b]).pow(2);
            graph[a].push((b, weight));
            graph[b].push((a, weight));
        }

        let mut dist = vec![i32::MAX; heights.len()];
        dist[0] = 0;
        // Reverse makes it a min-heap of (cost, node).
        let mut heap = BinaryHeap::from([Reverse((0, 0))]);
        while let Some(Reverse((cost, node))) = heap.pop() {
            if cost > dist[node] {
                continue; // Out of date: a cheaper route was found.
            }
            for &(next, weight) in &graph[node] {
                if cost + weight < dist[next] {
                    dist[next] = cost + weight;
                    heap.push(Reverse((dist[next], next)));
                }
            }
        }
        let or_none = |d| if d == i32::MAX { -1 } else { d };
        dist.into_iter().map(or_none).collect()
    }
}
