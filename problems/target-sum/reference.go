func findTargetSumWays(nums []int, target int) int {
	total := 0
	for _, num := range nums {
		total += num
	}
	if target > total || target < -total || (total-target)%2 != 0 {
		return 0
	}
	minus := (total - target) / 2
	// ways[sum] counts the subsets, of numbers to negate, with that sum.
	ways := make([]int, minus+1)
	ways[0] = 1
	for _, num := range nums {
		for sum := minus; sum >= num; sum-- {
			ways[sum] += ways[sum-num]
		}
	}
	return ways[minus]
}
