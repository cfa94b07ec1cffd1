func maxSubArray(nums []int) int {
	best := nums[0]
	// The largest sum of a run that ends at the latest item.
	ending := 0
	for _, item := range nums {
		ending = max(item, ending+item)
		best = max(best, ending)
	}
	return best
}
