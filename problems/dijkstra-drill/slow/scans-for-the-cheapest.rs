impl Solution {
    pub fn hut_costs(heights: Vec<i32>, trails: Vec<Vec<i32>>) -> Vec<i32> {
        let n = heights.len();
        let mut graph = vec![Vec::new(); n];
        for trail in &trails {
            graph[trail[0] as usize].push(trail[1] as usize);
            graph[trail[1] as usize].push(trail[0] as usize);
        }
        let (mut dist, mut done) = (vec![-1; n], vec![false; n]);
        dist[0] = 0;
        while let Some(node) = (0..n)
            .filter(|&i| !done[i] && dist[i] >= 0)
            .min_by_key(|&i| dist[i])
        {
            done[node] = true;
            for &next in &graph[node] {
                let cost = dist[node] + (heights[node] - heights[next]).pow(2);
                if dist[next] == -1 || cost < dist[next] {
                    dist[next] = cost;
                }
            }
        }
        dist
    }
}
