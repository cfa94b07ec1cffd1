func bestAlternatingSum(nums []int) int {
	// The best totals with an even or an odd number of items taken.
	// Half of MinInt means impossible, and is safe to subtract from.
	even, odd := 0, math.MinInt/2
	for _, num := range nums {
		// Skip the item, or take it and come from the other state.
		even, odd = max(even, odd-num), max(odd, even+num)
	}
	return max(even, odd)
}
