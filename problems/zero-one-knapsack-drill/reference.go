func bestBag(weights []int, values []int, capacity int) int {
	// best[c] is the largest value within capacity c.
	best := make([]int, capacity+1)
	for i, weight := range weights {
		// Downwards, so that best[c-weight] is without this item.
		for c := capacity; c >= weight; c-- {
			best[c] = max(best[c], best[c-weight]+values[i])
		}
	}
	return best[capacity]
}
