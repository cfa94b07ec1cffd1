func majorityElement(nums []int) int {
	candidate, votes := nums[0], 0
	for _, num := range nums {
		if votes == 0 {
			candidate = num
		}
		// Two different numbers cancel, and the majority outlasts all.
		if num == candidate {
			votes++
		} else {
			votes--
		}
	}
	return candidate
}
