func cheapestMerge(piles []int) int {
	n := len(piles)
	// dp[i][j] is for piles i to j, both included. One pile costs 0.
	dp := make([][]int, n)
	for i := range dp {
		dp[i] = make([]int, n)
	}
	for length := 2; length <= n; length++ {
		for i := 0; i+length <= n; i++ {
			j := i + length - 1
			// The last join is of i to k with k+1 to j.
			best, stones := math.MaxInt, 0
			for k := i; k < j; k++ {
				best = min(best, dp[i][k]+dp[k+1][j])
			}
			for _, pile := range piles[i : j+1] {
				stones += pile
			}
			dp[i][j] = best + stones
		}
	}
	return dp[0][n-1]
}
