func maxCoins(nums []int) int {
	row := slices.Concat([]int{1}, nums, []int{1})
	n := len(row)
	// best[left][right] bursts everything strictly between the two.
	best := make([][]int, n)
	for left := range best {
		best[left] = make([]int, n)
	}
	for width := 2; width < n; width++ {
		for left := 0; left+width < n; left++ {
			right := left + width
			for last := left + 1; last < right; last++ {
				sides := best[left][last] + best[last][right]
				coins := row[left] * row[last] * row[right]
				best[left][right] = max(best[left][right], sides+coins)
			}
		}
	}
	return best[0][n-1]
}
