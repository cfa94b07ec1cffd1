func longestIncreasingPath(matrix [][]int) int {
	rows, columns := len(matrix), len(matrix[0])
	moves := [][2]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}
	// 0 means that the cell has not been solved yet.
	memo := make([][]int, rows)
	for r := range memo {
		memo[r] = make([]int, columns)
	}
	var longest func(r, c int) int
	longest = func(r, c int) int {
		if memo[r][c] > 0 {
			return memo[r][c]
		}
		best := 0
		for _, move := range moves {
			nr, nc := r+move[0], c+move[1]
			inside := nr >= 0 && nr < rows && nc >= 0 && nc < columns
			if inside && matrix[nr][nc] > matrix[r][c] {
				best = max(best, longest(nr, nc))
			}
		}
		memo[r][c] = best + 1
		return best + 1
	}
	answer := 0
	for r := range rows {
		for c := range columns {
			answer = max(answer, longest(r, c))
		}
	}
	return answer
}
