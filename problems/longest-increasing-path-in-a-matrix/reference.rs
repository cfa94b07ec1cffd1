impl Solution {
    pub fn longest_increasing_path(matrix: Vec<Vec<i32>>) -> i32 {
        // 0 means that the cell has not been solved yet.
        let mut memo = vec![vec![0; matrix[0].len()]; matrix.len()];
        let mut answer = 0;
        for r in 0..matrix.len() {
            for c in 0..matrix[0].len() {
                answer = answer.max(longest(&matrix, &mut memo, r, c));
            }
        }
        answer
    }
}

fn longest(
    matrix: &[Vec<i32>],
    memo: &mut [Vec<i32>],
    r: usize,
    c: usize,
) -> i32 {
    if memo[r][c] > 0 {
        return memo[r][c];
    }
    let mut best = 0;
    for (dr, dc) in [(0, 1), (1, 0), (0, -1), (-1, 0)] {
        let (nr, nc) = (r.wrapping_add_signed(dr), c.wrapping_add_signed(dc));
        let inside = nr < matrix.len() && nc < matrix[0].len();
        if inside && matrix[nr][nc] > matrix[r][c] {
            best = best.max(longest(matrix, memo, nr, nc));
        }
    }
    memo[r][c] = best + 1;
    best + 1
}
