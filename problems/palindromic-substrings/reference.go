func countSubstrings(s string) int {
	count := 0
	for middle := range len(s) {
		// The middle is this letter, or the gap after it.
		for gap := range 2 {
			left, right := middle, middle+gap
			for left >= 0 && right < len(s) && s[left] == s[right] {
				count++
				left--
				right++
			}
		}
	}
	return count
}
