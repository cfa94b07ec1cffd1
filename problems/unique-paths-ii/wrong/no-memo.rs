impl Solution {
    pub fn unique_paths_with_obstacles(obstacle_grid: Vec<Vec<i32>>) -> i32 {
        routes(&obstacle_grid, 0, 0)
    }
}

fn routes(grid: &[Vec<i32>], r: usize, c: usize) -> i32 {
    if r == grid.len() || c == grid[0].len() || grid[r][c] == 1 {
        return 0;
    }
    if r + 1 == grid.len() && c + 1 == grid[0].len() {
        return 1;
    }
    routes(grid, r + 1, c) + routes(grid, r, c + 1)
}
