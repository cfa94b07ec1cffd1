func cheapestAssignment(cost [][]int) int {
	n := len(cost)
	used := make([]bool, n)
	var explore func(worker int) int
	explore = func(worker int) int {
		// Base case: every place is filled.
		if worker == n {
			return 0
		}
		best := math.MaxInt
		for job := range n {
			if used[job] {
				continue
			}
			// Choose, explore, undo.
			used[job] = true
			rest := explore(worker + 1)
			used[job] = false
			best = min(best, cost[worker][job]+rest)
		}
		return best
	}
	return explore(0)
}
