const MARK: i32 = -1;

impl Solution {
    pub fn set_zeroes(matrix: &mut Vec<Vec<i32>>) {
        let mark = |cell: &mut i32| *cell = if *cell == 0 { 0 } else { MARK };
        for row in 0..matrix.len() {
            for column in 0..matrix[0].len() {
                if matrix[row][column] == 0 {
                    matrix[row].iter_mut().for_each(mark);
                    matrix
                        .iter_mut()
                        .for_each(|cells| mark(&mut cells[column]));
                }
            }
        }
        matrix
            .iter_mut()
            .flatten()
            .filter(|cell| **cell == MARK)
            .for_each(|cell| *cell = 0);
    }
}
