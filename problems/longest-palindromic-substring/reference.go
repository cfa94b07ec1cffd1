func longestPalindrome(s string) string {
	best := ""
	for middle := range len(s) {
		// s[start:end] begins as the gap before this character, then as
		// the character.
		for width := range 2 {
			start, end := middle, middle+width
			for start > 0 && end < len(s) && s[start-1] == s[end] {
				start--
				end++
			}
			if end-start > len(best) {
				best = s[start:end]
			}
		}
	}
	return best
}
