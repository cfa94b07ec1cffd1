func minCostClimbingStairs(cost []int) int {
	// The least paid before arriving at positions i - 2 and i - 1.
	twoBack, oneBack := 0, 0
	for i := 2; i <= len(cost); i++ {
		reach := min(oneBack+cost[i-1], twoBack+cost[i-2])
		twoBack, oneBack = oneBack, reach
	}
	return oneBack
}
