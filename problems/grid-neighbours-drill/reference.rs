impl Solution {
    pub fn count_grid_hilltops(grid: Vec<Vec<i32>>) -> i32 {
        let is_hilltop = |row: usize, column: usize| {
            [(1, 0), (0, 1), (-1, 0), (0, -1)].into_iter().all(
                |(down, right)| {
                    // A step back from 0 wraps to a huge index, which `get`
                    // refuses.
                    let (r, c) = (
                        row.wrapping_add_signed(down),
                        column.wrapping_add_signed(right),
                    );
                    let neighbour = grid.get(r).and_then(|cells| cells.get(c));
                    neighbour.is_none_or(|&height| height < grid[row][column])
                },
            )
        };
        let mut hilltops = 0;
        for (row, cells) in grid.iter().enumerate() {
            hilltops += (0..cells.len())
                .filter(|&column| is_hilltop(row, column))
                .count();
        }
        hilltops as i32
    }
}
