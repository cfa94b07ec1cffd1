impl Solution {
    pub fn search_matrix(matrix: Vec<Vec<i32>>, target: i32) -> bool {
        let rows = matrix.len();
        let (mut low, mut high) = (0, (rows * matrix[0].len()) as i32 - 1);
        while low <= high {
            let middle = ((low + high) / 2) as usize;
            let row = matrix.get(middle / rows);
            match row.and_then(|row| row.get(middle % rows)) {
                Some(&value) if value == target => return true,
                Some(&value) if value < target => low = middle as i32 + 1,
                _ => high = middle as i32 - 1,
            }
        }
        false
    }
}
