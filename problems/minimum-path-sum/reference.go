func minPathSum(grid [][]int) int {
	columns := len(grid[0])
	// total[c+1] is the cheapest way to column c. The only way in is
	// above the first cell.
	total := make([]int, columns+1)
	for c := range total {
		total[c] = math.MaxInt
	}
	total[1] = 0
	for _, row := range grid {
		for c, toll := range row {
			total[c+1] = toll + min(total[c], total[c+1])
		}
	}
	return total[columns]
}
