impl Solution {
    pub fn max_coins(nums: Vec<i32>) -> i32 {
        let row = [vec![1], nums, vec![1]].concat();
        let n = row.len();
        // best[left][right] bursts everything strictly between the two.
        let mut best = vec![vec![0; n]; n];
        for width in 2..n {
            for left in 0..n - width {
                let right = left + width;
                for last in left + 1..right {
                    let sides = best[left][last] + best[last][right];
                    let coins = row[left] * row[last] * row[right];
                    best[left][right] = best[left][right].max(sides + coins);
                }
            }
        }
        best[0][n - 1]
    }
}
