impl Solution {
    pub fn search_matrix(matrix: Vec<Vec<i32>>, target: i32) -> bool {
        let after = matrix.partition_point(|row| row[0] < target);
        matrix[after.saturating_sub(1)].contains(&target)
    }
}
