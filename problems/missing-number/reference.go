func missingNumber(nums []int) int {
	// With the indexes, this covers 0 to n. Each number that is present
	// then cancels.
	missing := len(nums)
	for i, number := range nums {
		missing ^= i ^ number
	}
	return missing
}
