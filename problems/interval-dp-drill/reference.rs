impl Solution {
    pub fn cheapest_merge(piles: Vec<i32>) -> i32 {
        let n = piles.len();
        // dp[i][j] is for piles i to j, both included. One pile costs 0.
        let mut dp = vec![vec![0; n]; n];
        for length in 2..=n {
            for i in 0..=n - length {
                let j = i + length - 1;
                // The last join is of i to k with k + 1 to j.
                let mut best = i32::MAX;
                for k in i..j {
                    best = best.min(dp[i][k] + dp[k + 1][j]);
                }
                dp[i][j] = best + piles[i..=j].iter().sum::<i32>();
            }
        }
        dp[0][n - 1]
    }
}
