func shortestPathBinaryMatrix(grid [][]int) int {
	n := len(grid)
	if grid[0][0] == 1 {
		return -1
	}
	// A cell is blocked as it is added, so that it is added once.
	grid[0][0] = 1
	level := [][2]int{{0, 0}}
	for length := 1; len(level) > 0; length++ {
		var next [][2]int
		for _, cell := range level {
			row, column := cell[0], cell[1]
			if row == n-1 && column == n-1 {
				return length
			}
			for r := max(row-1, 0); r < min(row+2, n); r++ {
				for c := max(column-1, 0); c < min(column+2, n); c++ {
					if grid[r][c] == 0 {
						grid[r][c] = 1
						next = append(next, [2]int{r, c})
					}
				}
			}
		}
		level = next
	}
	return -1
}
