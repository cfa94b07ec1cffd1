func findMin(nums []int) int {
	least := nums[0]
	for _, num := range nums {
		if num < least {
			least = num
		}
	}
	return least
}
