func jump(nums []int) int {
	// end is the furthest index that this many jumps can get to.
	jumps, end, reach := 0, 0, 0
	for i := range len(nums) - 1 {
		reach = max(reach, i+nums[i])
		if i == end {
			jumps++
			end = reach
		}
	}
	return jumps
}
