func cheapestPairedPostage(postage []int, flat int) int {
	// cost[count] is the least for the first count parcels.
	cost := make([]int, len(postage)+1)
	cost[1] = postage[0]
	for count := 2; count <= len(postage); count++ {
		alone := cost[count-1] + postage[count-1]
		cost[count] = min(alone, cost[count-2]+flat)
	}
	return cost[len(postage)]
}
