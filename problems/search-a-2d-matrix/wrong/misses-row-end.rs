impl Solution {
    pub fn search_matrix(matrix: Vec<Vec<i32>>, target: i32) -> bool {
        let row = matrix.partition_point(|row| row[row.len() - 1] <= target);
        matrix[row.min(matrix.len() - 1)].contains(&target)
    }
}
