var steps = [][2]int{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}

func countGridHilltops(grid [][]int) int {
	hilltops := 0
	for row := range grid {
		for column := range grid[row] {
			if isHilltop(grid, row, column) {
				hilltops++
			}
		}
	}
	return hilltops
}

func isHilltop(grid [][]int, row, column int) bool {
	for _, step := range steps {
		r, c := row+step[0], column+step[1]
		inside := 0 <= r && r < len(grid) && 0 <= c && c < len(grid[0])
		if inside && grid[r][c] >= grid[row][column] {
			return false
		}
	}
	return true
}
