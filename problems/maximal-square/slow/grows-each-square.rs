impl Solution {
    pub fn maximal_square(matrix: Vec<Vec<char>>) -> i32 {
        let (rows, columns) = (matrix.len(), matrix[0].len());
        let mut largest = 0;
        for r in 0..rows {
            for c in 0..columns {
                let is_full = |&edge: &usize| {
                    (0..=edge).all(|k| {
                        matrix[r + edge][c + k] == '1'
                            && matrix[r + k][c + edge] == '1'
                    })
                };
                let room = (rows - r).min(columns - c);
                largest = largest.max((0..room).take_while(is_full).count());
            }
        }
        (largest * largest) as i32
    }
}
