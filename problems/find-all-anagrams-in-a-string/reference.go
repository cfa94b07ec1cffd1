func findAnagrams(s string, p string) []int {
	m := len(p)
	var need, have [26]int
	for _, letter := range p {
		need[letter-'a']++
	}
	var starts []int
	for right, letter := range s {
		have[letter-'a']++
		// The window keeps only the last m letters.
		if right >= m {
			have[s[right-m]-'a']--
		}
		if have == need {
			starts = append(starts, right-m+1)
		}
	}
	return starts
}
