func ladderLength(beginWord string, endWord string, wordList []string) int {
	groups := map[string][]string{}
	for _, word := range wordList {
		for i := range word {
			pattern := word[:i] + "*" + word[i+1:]
			groups[pattern] = append(groups[pattern], word)
		}
	}

	seen := map[string]bool{beginWord: true}
	level := []string{beginWord}
	for length := 1; len(level) > 0; length++ {
		var next []string
		for _, word := range level {
			if word == endWord {
				return length
			}
			for i := range word {
				pattern := word[:i] + "*" + word[i+1:]
				for _, other := range groups[pattern] {
					if !seen[other] {
						seen[other] = true
						next = append(next, other)
					}
				}
				// So that each group is read once.
				delete(groups, pattern)
			}
		}
		level = next
	}
	return 0
}
