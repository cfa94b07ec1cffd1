use std::collections::{HashSet, VecDeque};

impl Solution {
    pub fn update_matrix(mat: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        (0..mat.len())
            .map(|r| (0..mat[0].len()).map(|c| nearest(&mat, (r, c))).collect())
            .collect()
    }
}

fn nearest(mat: &[Vec<i32>], start: (usize, usize)) -> i32 {
    let mut seen = HashSet::from([start]);
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some(((r, c), steps)) = queue.pop_front() {
        if mat[r][c] == 0 {
            return steps;
        }
        for (r, c) in [
            (r + 1, c),
            (r, c + 1),
            (r.wrapping_sub(1), c),
            (r, c.wrapping_sub(1)),
        ] {
            if r < mat.len() && c < mat[0].len() && seen.insert((r, c)) {
                queue.push_back(((r, c), steps + 1));
            }
        }
    }
    -1
}
