func rob(nums []int) int {
	if len(nums) == 1 {
		return nums[0]
	}
	// One end or the other is left alone, and the rest is a straight
	// row.
	return max(robRow(nums[1:]), robRow(nums[:len(nums)-1]))
}

func robRow(houses []int) int {
	earlier, best := 0, 0
	for _, coins := range houses {
		earlier, best = best, max(best, earlier+coins)
	}
	return best
}
