func pairsWithinGiftBudget(prices []int, budget int) int64 {
	left, right := 0, len(prices)-1
	var pairs int64
	for left < right {
		if prices[left]+prices[right] <= budget {
			// The left item also fits with everything cheaper than the
			// right one.
			pairs += int64(right - left)
			left++
		} else {
			right--
		}
	}
	return pairs
}
