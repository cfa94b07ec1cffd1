func subsetsWithDup(nums []int) [][]int {
	slices.Sort(nums)
	var found [][]int
	chosen := []int{}
	var extend func(start int)
	extend = func(start int) {
		found = append(found, slices.Clone(chosen))
		for i := start; i < len(nums); i++ {
			// This value has already been tried in this place.
			if i > start && nums[i] == nums[i-1] {
				continue
			}
			chosen = append(chosen, nums[i])
			extend(i + 1)
			chosen = chosen[:len(chosen)-1]
		}
	}
	extend(0)
	return found
}
