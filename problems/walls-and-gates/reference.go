var steps = [][2]int{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}

func wallsAndGates(rooms [][]int) {
	rows, columns := len(rooms), len(rooms[0])
	var queue [][2]int
	for r := range rows {
		for c := range columns {
			if rooms[r][c] == 0 {
				queue = append(queue, [2]int{r, c})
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
			if inside && rooms[r][c] == math.MaxInt32 {
				rooms[r][c] = rooms[cell[0]][cell[1]] + 1
				queue = append(queue, [2]int{r, c})
			}
		}
	}
}
