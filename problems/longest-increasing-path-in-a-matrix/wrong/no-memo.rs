impl Solution {
    pub fn longest_increasing_path(matrix: Vec<Vec<i32>>) -> i32 {
        let mut answer = 0;
        for r in 0..matrix.len() {
            for c in 0..matrix[0].len() {
                answer = answer.max(longest(&matrix, r, c));
            }
        }
        answer
    }
}

fn longest(matrix: &[Vec<i32>], r: usize, c: usize) -> i32 {
    let mut best = 0;
    for (dr, dc) in [(0, 1), (1, 0), (0, -1), (-1, 0)] {
        let (nr, nc) = (r.wrapping_add_signed(dr), c.wrapping_add_signed(dc));
        let inside = nr < matrix.len() && nc < matrix[0].len();
        if inside && matrix[nr][nc] > matrix[r][c] {
            best = best.max(longest(matrix, nr, nc));
        }
    }
    best + 1
}
