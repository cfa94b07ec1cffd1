func tightestGapBetweenItems(nums []int) int {
	// Once sorted, the closest two items are neighbours.
	slices.Sort(nums)
	tightest := math.MaxInt
	for i := 1; i < len(nums); i++ {
		tightest = min(tightest, nums[i]-nums[i-1])
	}
	return tightest
}
