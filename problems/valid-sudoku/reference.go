func isValidSudoku(board [][]byte) bool {
	// Each set is an array of flags, one for each digit.
	var rows, columns, boxes [9][9]bool
	for r, row := range board {
		for c, digit := range row {
			if digit == '.' {
				continue
			}
			// Boxes are numbered 0 to 8, in reading order.
			b, d := r/3*3+c/3, digit-'1'
			if rows[r][d] || columns[c][d] || boxes[b][d] {
				return false
			}
			rows[r][d], columns[c][d], boxes[b][d] = true, true, true
		}
	}
	return true
}
