func nextPermutation(nums []int) {
	// The suffix from start never rises, so it cannot grow.
	start := len(nums) - 1
	for start > 0 && nums[start-1] >= nums[start] {
		start--
	}
	if start > 0 {
		pivot, next := start-1, len(nums)-1
		for nums[next] <= nums[pivot] {
			next--
		}
		nums[pivot], nums[next] = nums[next], nums[pivot]
	}
	// It still never rises, so reversing sorts it.
	slices.Reverse(nums[start:])
}
