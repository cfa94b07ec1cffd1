func twoSum(nums []int, target int) []int {
	for first := range nums {
		for second := first + 1; second < len(nums); second++ {
			if nums[first]+nums[second] == target {
				return []int{first, second}
			}
		}
	}
	return nil
}
