impl Solution {
    pub fn shortest_path_binary_matrix(mut grid: Vec<Vec<i32>>) -> i32 {
        let n = grid.len();
        if grid[0][0] == 1 {
            return -1;
        }
        // A cell is blocked as it is added, so that it is added once.
        grid[0][0] = 1;
        let mut level = vec![(0, 0)];
        let mut length = 1;
        while !level.is_empty() {
            let mut next = Vec::new();
            for (row, column) in level {
                if (row, column) == (n - 1, n - 1) {
                    return length;
                }
                for r in row.saturating_sub(1)..n.min(row + 2) {
                    for c in column.saturating_sub(1)..n.min(column + 2) {
                        if grid[r][c] == 0 {
                            grid[r][c] = 1;
                            next.push((r, c));
                        }
                    }
                }
            }
            level = next;
            length += 1;
        }
        -1
    }
}
