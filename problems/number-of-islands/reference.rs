impl Solution {
    pub fn num_islands(mut grid: Vec<Vec<char>>) -> i32 {
        let mut islands = 0;
        for row in 0..grid.len() {
            for column in 0..grid[0].len() {
                if grid[row][column] == '1' {
                    islands += 1;
                    sink(&mut grid, row, column);
                }
            }
        }
        islands
    }
}

fn sink(grid: &mut [Vec<char>], row: usize, column: usize) {
    grid[row][column] = '0';
    let mut stack = vec![(row, column)];
    while let Some((row, column)) = stack.pop() {
        for (down, right) in [(1, 0), (0, 1), (-1, 0), (0, -1)] {
            // A step back from 0 wraps to a huge index, which `get`
            // refuses.
            let (r, c) = (
                row.wrapping_add_signed(down),
                column.wrapping_add_signed(right),
            );
            if grid.get(r).and_then(|cells| cells.get(c)) == Some(&'1') {
                // Sunk as it is pushed, so that no cell is pushed twice.
                grid[r][c] = '0';
                stack.push((r, c));
            }
        }
    }
}
