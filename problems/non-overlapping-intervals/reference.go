func eraseOverlapIntervals(intervals [][]int) int {
	// The interval that ends first leaves the most room for the others.
	slices.SortFunc(intervals, func(a, b []int) int {
		return a[1] - b[1]
	})
	freeFrom, removed := math.MinInt, 0
	for _, interval := range intervals {
		if interval[0] >= freeFrom {
			freeFrom = interval[1]
		} else {
			removed++
		}
	}
	return removed
}
