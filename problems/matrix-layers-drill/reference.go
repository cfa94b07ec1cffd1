func ringSums(grid [][]int) []int {
	top, bottom := 0, len(grid)-1
	left, right := 0, len(grid[0])-1
	var sums []int
	for top <= bottom && left <= right {
		total := 0
		for c := left; c <= right; c++ {
			total += grid[top][c]
			if top != bottom {
				total += grid[bottom][c]
			}
		}
		// The rows have already taken the corners.
		for r := top + 1; r < bottom; r++ {
			total += grid[r][left]
			if left != right {
				total += grid[r][right]
			}
		}
		sums = append(sums, total)
		top, bottom = top+1, bottom-1
		left, right = left+1, right-1
	}
	return sums
}
