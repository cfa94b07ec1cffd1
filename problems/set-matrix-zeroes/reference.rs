impl Solution {
    pub fn set_zeroes(matrix: &mut Vec<Vec<i32>>) {
        let (rows, columns) = (matrix.len(), matrix[0].len());
        // A 0 at the head of a row or column notes that it must be cleared.
        // The corner speaks for the first row, so the first column needs a
        // flag.
        let clear_first_column = matrix.iter().any(|cells| cells[0] == 0);
        for row in 0..rows {
            for column in 1..columns {
                if matrix[row][column] == 0 {
                    matrix[row][0] = 0;
                    matrix[0][column] = 0;
                }
            }
        }
        // Bottom up, so that the notes in the first row are overwritten
        // last.
        for row in (0..rows).rev() {
            for column in 1..columns {
                if matrix[row][0] == 0 || matrix[0][column] == 0 {
                    matrix[row][column] = 0;
                }
            }
            if clear_first_column {
                matrix[row][0] = 0;
            }
        }
    }
}
