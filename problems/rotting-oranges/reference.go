var steps = [][2]int{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}

func orangesRotting(grid [][]int) int {
	rows, columns := len(grid), len(grid[0])
	var level [][2]int
	fresh := 0
	for r := range rows {
		for c := range columns {
			switch grid[r][c] {
			case 1:
				fresh++
			case 2:
				level = append(level, [2]int{r, c})
			}
		}
	}

	// level holds the oranges that rotted at time minutes.
	minutes := 0
	for fresh > 0 && len(level) > 0 {
		var next [][2]int
		for _, cell := range level {
			for _, step := range steps {
				r, c := cell[0]+step[0], cell[1]+step[1]
				inside := 0 <= r && r < rows && 0 <= c && c < columns
				if inside && grid[r][c] == 1 {
					grid[r][c] = 2
					fresh--
					next = append(next, [2]int{r, c})
				}
			}
		}
		minutes++
		level = next
	}
	if fresh > 0 {
		return -1
	}
	return minutes
}
