func rotate(matrix [][]int) {
	// Two reflections make a turn: top to bottom, then across the main
	// diagonal.
	slices.Reverse(matrix)
	for r := range matrix {
		for c := range r {
			matrix[r][c], matrix[c][r] = matrix[c][r], matrix[r][c]
		}
	}
}
