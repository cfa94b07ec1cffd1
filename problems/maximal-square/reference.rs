impl Solution {
    pub fn maximal_square(matrix: Vec<Vec<char>>) -> i32 {
        let columns = matrix[0].len();
        let mut above = vec![0; columns + 1];
        let mut largest = 0;
        for row in &matrix {
            // side[c + 1] is for the largest square that ends in column c.
            let mut side = vec![0; columns + 1];
            for (c, &cell) in row.iter().enumerate() {
                if cell == '1' {
                    side[c + 1] = 1 + above[c].min(above[c + 1]).min(side[c]);
                    largest = largest.max(side[c + 1]);
                }
            }
            above = side;
        }
        largest * largest
    }
}
