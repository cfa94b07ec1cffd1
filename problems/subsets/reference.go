func subsets(nums []int) [][]int {
	var found [][]int
	chosen := []int{}
	var extend func(start int)
	extend = func(start int) {
		found = append(found, slices.Clone(chosen))
		for i := start; i < len(nums); i++ {
			chosen = append(chosen, nums[i])
			// Only later numbers may follow: one order for each subset.
			extend(i + 1)
			chosen = chosen[:len(chosen)-1]
		}
	}
	extend(0)
	return found
}
