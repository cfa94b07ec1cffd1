func cheapestCrossing(tolls []int, reach int) int {
	cost := slices.Clone(tolls)
	// Indexes whose costs rise, so the minimum is at the front.
	var window []int
	for i := range tolls {
		if i > 0 {
			cost[i] += cost[window[0]]
		}
		// An older stone that is no cheaper is never needed again.
		for len(window) > 0 && cost[window[len(window)-1]] >= cost[i] {
			window = window[:len(window)-1]
		}
		window = append(window, i)
		// Drop the front if it cannot reach stone i + 1.
		if window[0]+reach <= i {
			window = window[1:]
		}
	}
	return cost[len(cost)-1]
}
