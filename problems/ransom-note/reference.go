func canConstruct(ransomNote string, magazine string) bool {
	// The unused copies of each letter.
	var stock [26]int
	for _, letter := range magazine {
		stock[letter-'a']++
	}
	for _, letter := range ransomNote {
		if stock[letter-'a'] == 0 {
			return false
		}
		stock[letter-'a']--
	}
	return true
}
