func change(amount int, coins []int) int {
	ways := make([]int, amount+1)
	ways[0] = 1
	// Coins outside, so that each way is counted in one order only.
	for _, coin := range coins {
		for total := coin; total <= amount; total++ {
			ways[total] += ways[total-coin]
		}
	}
	return ways[amount]
}
