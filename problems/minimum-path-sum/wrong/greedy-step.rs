impl Solution {
    pub fn min_path_sum(grid: Vec<Vec<i32>>) -> i32 {
        let toll = |row: usize, column: usize| {
            *grid
                .get(row)
                .and_then(|tolls| tolls.get(column))
                .unwrap_or(&i32::MAX)
        };
        let (mut row, mut column, mut total) = (0, 0, grid[0][0]);
        for _ in 2..grid.len() + grid[0].len() {
            let (right, down) = (toll(row, column + 1), toll(row + 1, column));
            (row, column) = if right <= down {
                (row, column + 1)
            } else {
                (row + 1, column)
            };
            total += right.min(down);
        }
        total
    }
}
