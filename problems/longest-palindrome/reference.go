func longestPalindrome(s string) int {
	var counts [128]int
	for _, letter := range s {
		counts[letter]++
	}
	length := 0
	for _, count := range counts {
		length += count / 2 * 2
	}
	// One letter without a partner can stand in the middle.
	if length < len(s) {
		length++
	}
	return length
}
