func bestExchange(n int) int64 {
	memo := map[int]int64{}
	var best func(n int) int64
	best = func(n int) int64 {
		if n == 0 {
			return 0
		}
		// Look first, and store before you return.
		if known, ok := memo[n]; ok {
			return known
		}
		swapped := best(n/2) + best(n/3) + best(n/4)
		memo[n] = max(int64(n), swapped)
		return memo[n]
	}
	return best(n)
}
