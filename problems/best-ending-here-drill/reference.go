func heaviestRise(nums []int) int {
	// here is the best sum that ends at the current item.
	here, best := nums[0], nums[0]
	for i := 1; i < len(nums); i++ {
		if nums[i] > nums[i-1] {
			// Start again, or extend.
			here = max(nums[i], here+nums[i])
		} else {
			here = nums[i]
		}
		best = max(best, here)
	}
	return best
}
