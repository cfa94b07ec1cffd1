func countPositive(nums []int) int {
	count := 0
	for _, number := range nums {
		if number > 0 {
			count++
		}
	}
	return count
}
