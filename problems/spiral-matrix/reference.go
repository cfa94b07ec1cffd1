func spiralOrder(matrix [][]int) []int {
	// Rows [top, bottom) and columns [left, right) are still to visit.
	top, bottom := 0, len(matrix)
	left, right := 0, len(matrix[0])
	var order []int
	for top < bottom && left < right {
		order = append(order, matrix[top][left:right]...)
		top++
		right--
		for row := top; row < bottom; row++ {
			order = append(order, matrix[row][right])
		}
		// A last single row or column has no way back.
		if top == bottom || left == right {
			break
		}
		bottom--
		for column := right - 1; column >= left; column-- {
			order = append(order, matrix[bottom][column])
		}
		for row := bottom - 1; row >= top; row-- {
			order = append(order, matrix[row][left])
		}
		left++
	}
	return order
}
