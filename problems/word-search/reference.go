func exist(board [][]byte, word string) bool {
	for r := range board {
		for c := range board[r] {
			if spells(board, r, c, word) {
				return true
			}
		}
	}
	return false
}

func spells(board [][]byte, r, c int, word string) bool {
	if word == "" {
		return true
	}
	inside := 0 <= r && r < len(board) && 0 <= c && c < len(board[0])
	if !inside || board[r][c] != word[0] {
		return false
	}
	// Taken for this trail only: the letter goes back afterwards.
	board[r][c] = '#'
	rest := word[1:]
	found := spells(board, r+1, c, rest) ||
		spells(board, r-1, c, rest) ||
		spells(board, r, c+1, rest) ||
		spells(board, r, c-1, rest)
	board[r][c] = word[0]
	return found
}
