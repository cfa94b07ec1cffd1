func countWalks(width int, steps int) int {
	const mod = 1_000_000_007
	ways := make([]int, width)
	// Base case: there is one way to do nothing.
	ways[0] = 1
	for range steps {
		next := make([]int, width)
		for i := range width {
			// Add up the ways for each possible last step.
			if i > 0 {
				next[i] += ways[i-1]
			}
			if i+1 < width {
				next[i] += ways[i+1]
			}
			next[i] %= mod
		}
		ways = next
	}
	total := 0
	for _, count := range ways {
		total = (total + count) % mod
	}
	return total
}
