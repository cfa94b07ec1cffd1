impl Solution {
    pub fn unique_paths_with_obstacles(obstacle_grid: Vec<Vec<i32>>) -> i32 {
        let columns = obstacle_grid[0].len();
        let mut routes = vec![0_i32; columns];
        for (r, row) in obstacle_grid.iter().enumerate() {
            for (c, &cell) in row.iter().enumerate() {
                routes[c] = if cell == 1 {
                    0
                } else if r == 0 || c == 0 {
                    1
                } else {
                    routes[c].wrapping_add(routes[c - 1])
                };
            }
        }
        routes[columns - 1]
    }
}
