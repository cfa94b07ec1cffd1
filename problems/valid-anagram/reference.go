func isAnagram(s string, t string) bool {
	// How many more of each letter s has than t.
	var surplus [26]int
	for _, letter := range s {
		surplus[letter-'a']++
	}
	for _, letter := range t {
		surplus[letter-'a']--
	}
	return surplus == [26]int{}
}
