func maximalSquare(matrix [][]byte) int {
	above := make([]int, len(matrix[0])+1)
	largest := 0
	for _, row := range matrix {
		// side[c+1] is for the largest square that ends in column c.
		side := make([]int, len(above))
		for c, cell := range row {
			if cell == '1' {
				side[c+1] = 1 + min(above[c], above[c+1], side[c])
				largest = max(largest, side[c+1])
			}
		}
		above = side
	}
	return largest * largest
}
