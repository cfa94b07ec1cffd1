func bestPairing(a []int, b []int) int {
	m, n := len(a), len(b)
	// dp[i][j] is for the first i items of a and the first j of b.
	// Row 0 and column 0 are the base cases: one side is empty.
	dp := make([][]int, m+1)
	for i := range dp {
		dp[i] = make([]int, n+1)
	}
	for i := 1; i <= m; i++ {
		for j := 1; j <= n; j++ {
			skip := max(dp[i-1][j], dp[i][j-1])
			pair := dp[i-1][j-1] + a[i-1]*b[j-1]
			dp[i][j] = max(skip, pair)
		}
	}
	return dp[m][n]
}
