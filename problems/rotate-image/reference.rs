impl Solution {
    pub fn rotate(matrix: &mut Vec<Vec<i32>>) {
        // Two reflections make a turn: top to bottom, then across the main
        // diagonal.
        matrix.reverse();
        for row in 0..matrix.len() {
            for column in 0..row {
                (matrix[row][column], matrix[column][row]) =
                    (matrix[column][row], matrix[row][column]);
            }
        }
    }
}
