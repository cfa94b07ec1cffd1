impl Solution {
    pub fn best_pairing(a: Vec<i32>, b: Vec<i32>) -> i32 {
        let (m, n) = (a.len(), b.len());
        // dp[i][j] is for the first i items of a and the first j of b.
        // Row 0 and column 0 are the base cases: one side is empty.
        let mut dp = vec![vec![0; n + 1]; m + 1];
        for i in 1..=m {
            for j in 1..=n {
                let skip = dp[i - 1][j].max(dp[i][j - 1]);
                let pair = dp[i - 1][j - 1] + a[i - 1] * b[j - 1];
                dp[i][j] = skip.max(pair);
            }
        }
        dp[m][n]
    }
}
