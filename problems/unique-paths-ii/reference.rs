impl Solution {
    pub fn unique_paths_with_obstacles(obstacle_grid: Vec<Vec<i32>>) -> i32 {
        let columns = obstacle_grid[0].len();
        // Until it is updated, routes[c] is the count for the cell above.
        let mut routes = vec![0_i32; columns];
        routes[0] = 1;
        for row in &obstacle_grid {
            for (c, &cell) in row.iter().enumerate() {
                if cell == 1 {
                    routes[c] = 0;
                } else if c > 0 {
                    // Only cells that cannot reach the end can wrap.
                    routes[c] = routes[c].wrapping_add(routes[c - 1]);
                }
            }
        }
        routes[columns - 1]
    }
}
