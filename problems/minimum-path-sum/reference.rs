impl Solution {
    pub fn min_path_sum(grid: Vec<Vec<i32>>) -> i32 {
        let columns = grid[0].len();
        // total[c + 1] is the cheapest way to column c. The only way in is
        // above the first cell.
        let mut total = vec![i32::MAX; columns + 1];
        total[1] = 0;
        for row in &grid {
            for (column, toll) in row.iter().enumerate() {
                total[column + 1] = toll + total[column].min(total[column + 1]);
            }
        }
        total[columns]
    }
}
