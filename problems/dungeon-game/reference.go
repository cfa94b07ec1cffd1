func calculateMinimumHP(dungeon [][]int) int {
	columns := len(dungeon[0])
	// need[c] is the least health on entering column c. Walls need
	// "infinity", and the one way out, below the last room, needs 1.
	need := make([]int, columns+1)
	for column := range need {
		need[column] = math.MaxInt
	}
	need[columns-1] = 1
	for row := len(dungeon) - 1; row >= 0; row-- {
		for column := columns - 1; column >= 0; column-- {
			exit := min(need[column], need[column+1])
			need[column] = max(exit-dungeon[row][column], 1)
		}
	}
	return need[0]
}
