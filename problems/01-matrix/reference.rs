use std::collections::VecDeque;

impl Solution {
    pub fn update_matrix(mat: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        let (rows, columns) = (mat.len(), mat[0].len());
        let mut dist = vec![vec![-1; columns]; rows];
        let mut queue = VecDeque::new();
        for row in 0..rows {
            for column in 0..columns {
                if mat[row][column] == 0 {
                    dist[row][column] = 0;
                    queue.push_back((row, column));
                }
            }
        }
        // Cells leave in order of distance, so a first value is final.
        while let Some((row, column)) = queue.pop_front() {
            for (down, right) in [(1, 0), (0, 1), (-1, 0), (0, -1)] {
                // A step back from 0 wraps to a huge index.
                let r = row.wrapping_add_signed(down);
                let c = column.wrapping_add_signed(right);
                if r < rows && c < columns && dist[r][c] == -1 {
                    dist[r][c] = dist[row][column] + 1;
                    queue.push_back((r, c));
                }
            }
        }
        dist
    }
}
