func canPartition(nums []int) bool {
	total := 0
	for _, num := range nums {
		total += num
	}
	if total%2 == 1 {
		return false
	}
	half := total / 2
	possible := make([]bool, half+1)
	possible[0] = true
	for _, num := range nums {
		// Downwards, so that the smaller sum does not contain num yet.
		for sum := half; sum >= num; sum-- {
			possible[sum] = possible[sum] || possible[sum-num]
		}
	}
	return possible[half]
}
