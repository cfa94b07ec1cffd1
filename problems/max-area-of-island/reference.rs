impl Solution {
    pub fn max_area_of_island(mut grid: Vec<Vec<i32>>) -> i32 {
        let mut best = 0;
        for row in 0..grid.len() {
            for column in 0..grid[0].len() {
                if grid[row][column] == 1 {
                    let area = sink(&mut grid, row, column);
                    best = best.max(area);
                }
            }
        }
        best
    }
}

/// Turns one island into water, and returns its area.
fn sink(grid: &mut [Vec<i32>], row: usize, column: usize) -> i32 {
    let (rows, columns) = (grid.len(), grid[0].len());
    grid[row][column] = 0;
    let mut stack = vec![(row, column)];
    let mut area = 0;
    while let Some((row, column)) = stack.pop() {
        area += 1;
        for (down, right) in [(1, 0), (0, 1), (-1, 0), (0, -1)] {
            // A step back from 0 wraps to a huge index.
            let r = row.wrapping_add_signed(down);
            let c = column.wrapping_add_signed(right);
            if r < rows && c < columns && grid[r][c] == 1 {
                grid[r][c] = 0;
                stack.push((r, c));
            }
        }
    }
    area
}
