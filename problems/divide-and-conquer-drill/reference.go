// Sorts nums, and returns how many inversions it had.
func countInversions(nums []int) int {
	if len(nums) <= 1 {
		return 0
	}
	mid := len(nums) / 2
	left, right := slices.Clone(nums[:mid]), slices.Clone(nums[mid:])
	count := countInversions(left) + countInversions(right)
	i, j := 0, 0
	for k := range nums {
		if j == len(right) || (i < len(left) && left[i] <= right[j]) {
			nums[k] = left[i]
			i++
		} else {
			// It is smaller than all that still wait in left.
			count += len(left) - i
			nums[k] = right[j]
			j++
		}
	}
	return count
}
