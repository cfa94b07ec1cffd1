impl Solution {
    pub fn swim_in_water(grid: Vec<Vec<i32>>) -> i32 {
        let mut time = grid[0][0];
        while !can_cross(&grid, time) {
            time += 1;
        }
        time
    }
}

fn can_cross(grid: &[Vec<i32>], time: i32) -> bool {
    let n = grid.len();
    let mut seen = vec![false; n * n];
    seen[0] = true;
    let mut stack = vec![(0_usize, 0_usize)];
    while let Some((r, c)) = stack.pop() {
        for (r, c) in [
            (r + 1, c),
            (r, c + 1),
            (r.wrapping_sub(1), c),
            (r, c.wrapping_sub(1)),
        ] {
            if r < n && c < n && grid[r][c] <= time && !seen[r * n + c] {
                seen[r * n + c] = true;
                stack.push((r, c));
            }
        }
    }
    seen[n * n - 1]
}
