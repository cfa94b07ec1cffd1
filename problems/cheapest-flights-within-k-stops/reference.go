func findCheapestPrice(n int, flights [][]int, src int, dst int, k int) int {
	cost := make([]int, n)
	for city := range cost {
		cost[city] = math.MaxInt
	}
	cost[src] = 0
	for range k + 1 {
		// Reading the old prices lets a round add only one flight.
		before := slices.Clone(cost)
		for _, flight := range flights {
			from, to, price := flight[0], flight[1], flight[2]
			if before[from] != math.MaxInt {
				cost[to] = min(cost[to], before[from]+price)
			}
		}
	}
	if cost[dst] == math.MaxInt {
		return -1
	}
	return cost[dst]
}
