impl Solution {
    pub fn rotate(matrix: &mut Vec<Vec<i32>>) {
        let last = matrix.len() - 1;
        for ring in 0..matrix.len() / 2 {
            for at in ring..=last - ring {
                let saved = matrix[ring][at];
                matrix[ring][at] = matrix[last - at][ring];
                matrix[last - at][ring] = matrix[last - ring][last - at];
                matrix[last - ring][last - at] = matrix[at][last - ring];
                matrix[at][last - ring] = saved;
            }
        }
    }
}
