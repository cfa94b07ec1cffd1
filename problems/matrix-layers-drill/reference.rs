impl Solution {
    pub fn ring_sums(grid: Vec<Vec<i32>>) -> Vec<i32> {
        let (mut top, mut bottom) = (0, grid.len() - 1);
        let (mut left, mut right) = (0, grid[0].len() - 1);
        let mut sums = Vec::new();
        while top <= bottom && left <= right {
            let mut total = 0;
            for c in left..=right {
                total += grid[top][c];
                if top != bottom {
                    total += grid[bottom][c];
                }
            }
            // The rows have already taken the corners.
            for r in top + 1..bottom {
                total += grid[r][left];
                if left != right {
                    total += grid[r][right];
                }
            }
            sums.push(total);
            // A usize cannot go below 0.
            (top, bottom) = (top + 1, bottom.saturating_sub(1));
            (left, right) = (left + 1, right.saturating_sub(1));
        }
        sums
    }
}
