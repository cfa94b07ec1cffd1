var closers = map[rune]rune{'(': ')', '[': ']', '{': '}'}

func isValid(s string) bool {
	// The closers still owed, with the most urgent on top.
	var expected []rune
	for _, bracket := range s {
		top := len(expected) - 1
		if closer, opens := closers[bracket]; opens {
			expected = append(expected, closer)
		} else if top >= 0 && expected[top] == bracket {
			expected = expected[:top]
		} else {
			return false
		}
	}
	return len(expected) == 0
}
