func alienOrder(words []string) string {
	// For each letter, how many rules still hold it back.
	waiting := map[byte]int{}
	for _, letter := range []byte(strings.Join(words, "")) {
		waiting[letter] = 0
	}
	later := map[byte][]byte{}
	for i := 1; i < len(words); i++ {
		first, second := words[i-1], words[i]
		// Only the first difference says anything.
		at, shorter := 0, min(len(first), len(second))
		for at < shorter && first[at] == second[at] {
			at++
		}
		if at < shorter {
			later[first[at]] = append(later[first[at]], second[at])
			waiting[second[at]]++
		} else if len(first) > len(second) {
			return ""
		}
	}

	var order []byte
	for letter, count := range waiting {
		if count == 0 {
			order = append(order, letter)
		}
	}
	for i := 0; i < len(order); i++ {
		for _, next := range later[order[i]] {
			waiting[next]--
			if waiting[next] == 0 {
				order = append(order, next)
			}
		}
	}
	if len(order) < len(waiting) {
		return ""
	}
	return string(order)
}
