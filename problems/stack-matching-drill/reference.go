func cancelPairs(s string) string {
	opener := map[rune]rune{'A': 'a', 'B': 'b', 'C': 'c'}
	// The letters that remain, with the latest on top.
	var stack []rune
	for _, letter := range s {
		if len(stack) > 0 && stack[len(stack)-1] == opener[letter] {
			stack = stack[:len(stack)-1]
		} else {
			stack = append(stack, letter)
		}
	}
	return string(stack)
}
