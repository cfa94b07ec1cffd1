impl Solution {
    pub fn search_matrix(matrix: Vec<Vec<i32>>, target: i32) -> bool {
        let (rows, columns) = (matrix.len() as i32, matrix[0].len() as i32);
        // Positions in the cells, read row after row.
        let (mut low, mut high) = (0, rows * columns - 1);
        while low <= high {
            let middle = low + (high - low) / 2;
            let (row, column) = (middle / columns, middle % columns);
            let value = matrix[row as usize][column as usize];
            if value == target {
                return true;
            }
            if value < target {
                low = middle + 1;
            } else {
                high = middle - 1;
            }
        }
        false
    }
}
