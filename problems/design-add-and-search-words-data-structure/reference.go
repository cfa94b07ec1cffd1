type WordDictionary struct {
	children [26]*WordDictionary
	isWord   bool
}

func Constructor() WordDictionary {
	return WordDictionary{}
}

func (node *WordDictionary) AddWord(word string) {
	for _, letter := range word {
		if node.children[letter-'a'] == nil {
			node.children[letter-'a'] = &WordDictionary{}
		}
		node = node.children[letter-'a']
	}
	node.isWord = true
}

func (node *WordDictionary) Search(word string) bool {
	if word == "" {
		return node.isWord
	}
	// A letter allows one child, and a dot allows them all.
	candidates := node.children[:]
	if word[0] != '.' {
		candidates = candidates[word[0]-'a':][:1]
	}
	for _, child := range candidates {
		if child != nil && child.Search(word[1:]) {
			return true
		}
	}
	return false
}
