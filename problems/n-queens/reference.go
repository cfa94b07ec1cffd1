func solveNQueens(n int) [][]string {
	var found [][]string
	board := make([]string, n)
	empty := strings.Repeat(".", n)
	columns := make([]bool, n)
	rising, falling := make([]bool, 2*n), make([]bool, 2*n)
	var place func(row int)
	place = func(row int) {
		if row == n {
			found = append(found, slices.Clone(board))
			return
		}
		for col := range n {
			// Each of these is the same all along one diagonal.
			up, down := row+col, row-col+n
			if columns[col] || rising[up] || falling[down] {
				continue
			}
			// This replaces the whole row, and any queen tried before.
			board[row] = empty[:col] + "Q" + empty[col+1:]
			columns[col], rising[up], falling[down] = true, true, true
			place(row + 1)
			columns[col], rising[up], falling[down] = false, false, false
		}
	}
	place(0)
	return found
}
