impl Solution {
    pub fn min_cost_connect_points(points: Vec<Vec<i32>>) -> i32 {
        // Each outside point: its cheapest cable to the tree, and its index.
        let mut outside: Vec<(i32, usize)> =
            (0..points.len()).map(|point| (i32::MAX, point)).collect();
        outside[0].0 = 0;
        let mut total = 0;
        while let Some(i) = (0..outside.len()).min_by_key(|&i| outside[i].0) {
            let (paid, new) = outside.swap_remove(i);
            total += paid;
            for (cost, point) in &mut outside {
                let dx = points[*point][0] - points[new][0];
                let dy = points[*point][1] - points[new][1];
                let cable = dx.abs() + dy.abs();
                *cost = cable.min(*cost);
            }
        }
        total
    }
}
