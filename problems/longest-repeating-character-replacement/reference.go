func characterReplacement(s string, k int) int {
	var counts [26]int
	left, highest := 0, 0
	for right, letter := range s {
		counts[letter-'A']++
		// Only a new record count can give a longer answer, so highest
		// never falls.
		highest = max(highest, counts[letter-'A'])
		if right-left+1 > highest+k {
			counts[s[left]-'A']--
			left++
		}
	}
	// The window never shrinks, so it ends at the best length.
	return len(s) - left
}
