impl Solution {
    pub fn set_zeroes(matrix: &mut Vec<Vec<i32>>) {
        let mut rows: Vec<bool> =
            matrix.iter().map(|cells| cells.contains(&0)).collect();
        let mut columns: Vec<bool> = (0..matrix[0].len())
            .map(|at| matrix.iter().any(|cells| cells[at] == 0))
            .collect();
        rows[0] |= columns[0];
        columns[0] = rows[0];
        for (cells, clear_row) in matrix.iter_mut().zip(rows) {
            for (cell, &clear_column) in cells.iter_mut().zip(&columns) {
                if clear_row || clear_column {
                    *cell = 0;
                }
            }
        }
    }
}
