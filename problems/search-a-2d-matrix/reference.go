func searchMatrix(matrix [][]int, target int) bool {
	rows, columns := len(matrix), len(matrix[0])
	// Positions in the cells, read row after row.
	low, high := 0, rows*columns-1
	for low <= high {
		middle := low + (high-low)/2
		value := matrix[middle/columns][middle%columns]
		if value == target {
			return true
		}
		if value < target {
			low = middle + 1
		} else {
			high = middle - 1
		}
	}
	return false
}
