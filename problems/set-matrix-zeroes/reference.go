func setZeroes(matrix [][]int) {
	// A 0 at the head of a row or column notes that it must be cleared.
	// The corner speaks for the first row, so the first column needs a
	// flag.
	top, clearFirstColumn := matrix[0], false
	for _, row := range matrix {
		if row[0] == 0 {
			clearFirstColumn = true
		}
		for c := 1; c < len(row); c++ {
			if row[c] == 0 {
				row[0], top[c] = 0, 0
			}
		}
	}
	// Bottom up, so that the notes in the first row are overwritten
	// last.
	for r := len(matrix) - 1; r >= 0; r-- {
		row := matrix[r]
		for c := 1; c < len(row); c++ {
			if row[0] == 0 || top[c] == 0 {
				row[c] = 0
			}
		}
		if clearFirstColumn {
			row[0] = 0
		}
	}
}
