func lowestCosts(n int, roads [][]int, costs []int) []int {
	const inf = 1_000_000_000
	dist := make([]int, n)
	for node := range dist {
		dist[node] = inf
	}
	dist[0] = 0
	for range n {
		// Reading from a copy adds at most one edge in each round.
		before := slices.Clone(dist)
		for i, road := range roads {
			a, b := road[0], road[1]
			if before[a] != inf {
				dist[b] = min(dist[b], before[a]+costs[i])
			}
		}
		if slices.Equal(dist, before) {
			return dist
		}
	}
	// Round n still lowered a cost: there is a negative cycle.
	return nil
}
