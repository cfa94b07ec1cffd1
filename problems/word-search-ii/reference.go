var steps = [][2]int{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}

type trie struct {
	children [26]*trie
	word     string
}

func (node *trie) add(word string) {
	for _, letter := range word {
		if node.children[letter-'a'] == nil {
			node.children[letter-'a'] = &trie{}
		}
		node = node.children[letter-'a']
	}
	node.word = word
}

func findWords(board [][]byte, words []string) []string {
	root := &trie{}
	for _, word := range words {
		root.add(word)
	}
	var found []string
	var explore func(r, c int, parent *trie)
	explore = func(r, c int, parent *trie) {
		if r < 0 || r >= len(board) || c < 0 || c >= len(board[0]) {
			return
		}
		letter := board[r][c]
		if letter == '#' || parent.children[letter-'a'] == nil {
			return
		}
		node := parent.children[letter-'a']
		if node.word != "" {
			found = append(found, node.word)
			// So that a second trail cannot report it again.
			node.word = ""
		}
		board[r][c] = '#'
		for _, step := range steps {
			explore(r+step[0], c+step[1], node)
		}
		board[r][c] = letter
	}
	for r := range board {
		for c := range board[r] {
			explore(r, c, root)
		}
	}
	return found
}
