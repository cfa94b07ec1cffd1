func maxProfit(prices []int) int {
	lowest, best := prices[0], 0
	for _, price := range prices {
		// To sell today, you would have bought on the cheapest day so
		// far.
		lowest = min(lowest, price)
		best = max(best, price-lowest)
	}
	return best
}
