func minStartValue(nums []int) int {
	// Starting lowest at 0 keeps the answer at 1 or more.
	total, lowest := 0, 0
	for _, num := range nums {
		total += num
		lowest = min(lowest, total)
	}
	return 1 - lowest
}
