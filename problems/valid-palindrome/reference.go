func isPalindrome(s string) bool {
	left, right := 0, len(s)-1
	// One step a turn, so that this one test keeps both indexes in
	// range.
	for left < right {
		first, last := rune(s[left]), rune(s[right])
		switch {
		case !isAlphanumeric(first):
			left++
		case !isAlphanumeric(last):
			right--
		case unicode.ToLower(first) != unicode.ToLower(last):
			return false
		default:
			left++
			right--
		}
	}
	return true
}

func isAlphanumeric(character rune) bool {
	return unicode.IsLetter(character) || unicode.IsDigit(character)
}
