func minimumTotal(triangle [][]int) int {
	// total[i] is the best path down from index i of the row below.
	total := make([]int, len(triangle)+1)
	for r := len(triangle) - 1; r >= 0; r-- {
		for i, number := range triangle[r] {
			total[i] = number + min(total[i], total[i+1])
		}
	}
	return total[0]
}
