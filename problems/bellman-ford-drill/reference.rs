impl Solution {
    pub fn lowest_costs(
        n: i32,
        roads: Vec<Vec<i32>>,
        costs: Vec<i32>,
    ) -> Vec<i32> {
        const INF: i32 = 1_000_000_000;
        let mut dist = vec![INF; n as usize];
        dist[0] = 0;
        for _ in 0..n {
            // Reading from a copy adds at most one edge in each round.
            let before = dist.clone();
            for (road, &cost) in roads.iter().zip(&costs) {
                let (a, b) = (road[0] as usize, road[1] as usize);
                if before[a] != INF {
                    dist[b] = dist[b].min(before[a] + cost);
                }
            }
            if dist == before {
                return dist;
            }
        }
        // Round n still lowered a cost: there is a negative cycle.
        Vec::new()
    }
}
