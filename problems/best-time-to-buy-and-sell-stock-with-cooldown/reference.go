func maxProfit(prices []int) int {
	// The best profit if the day ends with a share, with a sale, or
	// with neither.
	holding, sold, free := -prices[0], 0, 0
	for _, price := range prices[1:] {
		soldToday := holding + price
		holding = max(holding, free-price)
		free = max(free, sold)
		sold = soldToday
	}
	return max(sold, free)
}
