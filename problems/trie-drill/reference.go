type trieNode struct {
	children [26]*trieNode
	// How many words pass through this node, or end at it.
	count int
}

func prefixCounts(words []string, prefixes []string) []int {
	root := &trieNode{}
	for _, word := range words {
		insert(root, word)
	}
	counts := make([]int, len(prefixes))
	for i, prefix := range prefixes {
		counts[i] = countWith(root, prefix)
	}
	return counts
}

func insert(node *trieNode, word string) {
	for _, letter := range word {
		i := letter - 'a'
		if node.children[i] == nil {
			node.children[i] = &trieNode{}
		}
		node = node.children[i]
		node.count++
	}
}

func countWith(node *trieNode, prefix string) int {
	for _, letter := range prefix {
		node = node.children[letter-'a']
		if node == nil {
			return 0
		}
	}
	return node.count
}
