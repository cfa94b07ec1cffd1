func maxProduct(nums []int) int {
	best := nums[0]
	// The extreme products of runs that end here. A negative item swaps
	// their roles.
	high, low := 1, 1
	for _, item := range nums {
		fromHigh, fromLow := high*item, low*item
		high = max(item, fromHigh, fromLow)
		low = min(item, fromHigh, fromLow)
		best = max(best, high)
	}
	return best
}
