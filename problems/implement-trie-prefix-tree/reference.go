type Trie struct {
	children [26]*Trie
	// A word can end in the middle of another, so the shape alone does
	// not show it.
	isWord bool
}

func Constructor() Trie {
	return Trie{}
}

func (node *Trie) Insert(word string) {
	for _, letter := range word {
		if node.children[letter-'a'] == nil {
			node.children[letter-'a'] = &Trie{}
		}
		node = node.children[letter-'a']
	}
	node.isWord = true
}

func (node *Trie) Search(word string) bool {
	end := node.walk(word)
	return end != nil && end.isWord
}

func (node *Trie) StartsWith(prefix string) bool {
	return node.walk(prefix) != nil
}

func (node *Trie) walk(text string) *Trie {
	for i := 0; i < len(text) && node != nil; i++ {
		node = node.children[text[i]-'a']
	}
	return node
}
