func maxSlidingWindow(nums []int, k int) []int {
	// Indexes whose numbers decrease, so the maximum is at the front.
	var window []int
	maximums := make([]int, 0, len(nums)-k+1)
	for i, num := range nums {
		// An older number that is no larger is never needed again.
		for len(window) > 0 && nums[window[len(window)-1]] <= num {
			window = window[:len(window)-1]
		}
		window = append(window, i)
		if window[0] == i-k {
			window = window[1:]
		}
		if i+1 >= k {
			maximums = append(maximums, nums[window[0]])
		}
	}
	return maximums
}
