func checkInclusion(s1 string, s2 string) bool {
	m := len(s1)
	var need, have [26]int
	for _, letter := range s1 {
		need[letter-'a']++
	}
	for right, letter := range s2 {
		have[letter-'a']++
		// The window keeps only the last m letters.
		if right >= m {
			have[s2[right-m]-'a']--
		}
		if have == need {
			return true
		}
	}
	return false
}
