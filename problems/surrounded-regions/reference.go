var steps = [][2]int{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}

func solve(board [][]byte) {
	rows, columns := len(board), len(board[0])
	// 'S' marks a safe cell: one that is joined to the border.
	var stack [][2]int
	save := func(r, c int) {
		if board[r][c] == 'O' {
			board[r][c] = 'S'
			stack = append(stack, [2]int{r, c})
		}
	}
	for r := range rows {
		save(r, 0)
		save(r, columns-1)
	}
	for c := range columns {
		save(0, c)
		save(rows-1, c)
	}
	for len(stack) > 0 {
		cell := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		for _, step := range steps {
			r, c := cell[0]+step[0], cell[1]+step[1]
			inside := 0 <= r && r < rows && 0 <= c && c < columns
			if inside {
				save(r, c)
			}
		}
	}
	for _, cells := range board {
		for c, cell := range cells {
			if cell == 'S' {
				cells[c] = 'O'
			} else {
				cells[c] = 'X'
			}
		}
	}
}
