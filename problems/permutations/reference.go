func permute(nums []int) [][]int {
	var found [][]int
	var chosen []int
	used := make([]bool, len(nums))
	var extend func()
	extend = func() {
		if len(chosen) == len(nums) {
			found = append(found, slices.Clone(chosen))
			return
		}
		// Order matters, so every call starts from the first number.
		for i, number := range nums {
			if used[i] {
				continue
			}
			used[i] = true
			chosen = append(chosen, number)
			extend()
			chosen = chosen[:len(chosen)-1]
			used[i] = false
		}
	}
	extend()
	return found
}
