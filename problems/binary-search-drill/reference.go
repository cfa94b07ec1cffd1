func pricesWithinEachBudget(prices []int, budgets []int) []int {
	counts := make([]int, len(budgets))
	for i, budget := range budgets {
		// Prices before low are affordable, and those from high on are
		// not.
		low, high := 0, len(prices)
		for low < high {
			middle := (low + high) / 2
			if prices[middle] <= budget {
				low = middle + 1
			} else {
				high = middle
			}
		}
		counts[i] = low
	}
	return counts
}
