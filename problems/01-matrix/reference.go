var steps = [][2]int{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}

func updateMatrix(mat [][]int) [][]int {
	rows, columns := len(mat), len(mat[0])
	dist := make([][]int, rows)
	var queue [][2]int
	for r := range rows {
		dist[r] = make([]int, columns)
		for c := range columns {
			if mat[r][c] == 0 {
				queue = append(queue, [2]int{r, c})
			} else {
				dist[r][c] = -1
			}
		}
	}
	// Cells leave in order of distance, so a first value is final.
	for len(queue) > 0 {
		cell := queue[0]
		queue = queue[1:]
		for _, step := range steps {
			r, c := cell[0]+step[0], cell[1]+step[1]
			inside := 0 <= r && r < rows && 0 <= c && c < columns
			if inside && dist[r][c] == -1 {
				dist[r][c] = dist[cell[0]][cell[1]] + 1
				queue = append(queue, [2]int{r, c})
			}
		}
	}
	return dist
}
