func coinChange(coins []int, amount int) int {
	// More coins than any real answer, yet safe to add to.
	impossible := amount + 1
	fewest := make([]int, amount+1)
	for total := 1; total <= amount; total++ {
		fewest[total] = impossible
	}
	for _, coin := range coins {
		// Upwards, so that the rest may already use this coin.
		for total := coin; total <= amount; total++ {
			fewest[total] = min(fewest[total], fewest[total-coin]+1)
		}
	}
	if fewest[amount] == impossible {
		return -1
	}
	return fewest[amount]
}
