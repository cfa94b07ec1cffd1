func minDistance(word1 string, word2 string) int {
	// above[j] is the answer for i letters of word1 and j of word2.
	above, row := make([]int, len(word2)+1), make([]int, len(word2)+1)
	for j := range above {
		above[j] = j
	}
	for i, letter := range word1 {
		row[0] = i + 1
		for j, other := range word2 {
			if letter == other {
				row[j+1] = above[j]
			} else {
				// Replace, delete or insert.
				row[j+1] = 1 + min(above[j], above[j+1], row[j])
			}
		}
		above, row = row, above
	}
	return above[len(word2)]
}
