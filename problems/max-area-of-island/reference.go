var steps = [][2]int{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}

func maxAreaOfIsland(grid [][]int) int {
	best := 0
	for row := range grid {
		for column := range grid[row] {
			if grid[row][column] == 1 {
				best = max(best, sink(grid, row, column))
			}
		}
	}
	return best
}

// sink turns one island into water, and returns its area.
func sink(grid [][]int, row, column int) int {
	rows, columns := len(grid), len(grid[0])
	grid[row][column] = 0
	stack := [][2]int{{row, column}}
	area := 0
	for len(stack) > 0 {
		cell := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		area++
		for _, step := range steps {
			r, c := cell[0]+step[0], cell[1]+step[1]
			inside := 0 <= r && r < rows && 0 <= c && c < columns
			if inside && grid[r][c] == 1 {
				grid[r][c] = 0
				stack = append(stack, [2]int{r, c})
			}
		}
	}
	return area
}
