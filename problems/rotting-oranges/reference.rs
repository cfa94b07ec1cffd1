impl Solution {
    pub fn oranges_rotting(mut grid: Vec<Vec<i32>>) -> i32 {
        let (rows, columns) = (grid.len(), grid[0].len());
        let (mut level, mut fresh) = (Vec::new(), 0);
        for row in 0..rows {
            for column in 0..columns {
                match grid[row][column] {
                    1 => fresh += 1,
                    2 => level.push((row, column)),
                    _ => {}
                }
            }
        }

        // `level` holds the oranges that rotted at time `minutes`.
        let mut minutes = 0;
        while fresh > 0 && !level.is_empty() {
            let mut next = Vec::new();
            for &(row, column) in &level {
                for (down, right) in [(1, 0), (0, 1), (-1, 0), (0, -1)] {
                    // A step back from 0 wraps to a huge index.
                    let r = row.wrapping_add_signed(down);
                    let c = column.wrapping_add_signed(right);
                    if r < rows && c < columns && grid[r][c] == 1 {
                        grid[r][c] = 2;
                        fresh -= 1;
                        next.push((r, c));
                    }
                }
            }
            minutes += 1;
            level = next;
        }
        if fresh == 0 { minutes } else { -1 }
    }
}
