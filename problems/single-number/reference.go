func singleNumber(nums []int) int {
	single := 0
	for _, num := range nums {
		// The two copies of a value cancel.
		single ^= num
	}
	return single
}
