func bestLoad(weights []int, values []int, capacity int) int {
	// best[c] is the largest value within capacity c.
	best := make([]int, capacity+1)
	for i, weight := range weights {
		// Upwards, so that best[c-weight] may already use this kind.
		for c := weight; c <= capacity; c++ {
			best[c] = max(best[c], best[c-weight]+values[i])
		}
	}
	return best[capacity]
}
