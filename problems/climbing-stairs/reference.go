func climbStairs(n int) int {
	// The ways to the stair below and to this one, starting with the
	// floor and stair 1.
	below, ways := 1, 1
	for range n - 1 {
		below, ways = ways, below+ways
	}
	return ways
}
