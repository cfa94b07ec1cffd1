func groupAnagrams(strs []string) [][]string {
	byCounts := map[[26]byte][]string{}
	for _, word := range strs {
		// Anagrams, and only anagrams, have the same letter counts.
		var counts [26]byte
		for _, letter := range word {
			counts[letter-'a']++
		}
		byCounts[counts] = append(byCounts[counts], word)
	}
	var groups [][]string
	for _, group := range byCounts {
		groups = append(groups, group)
	}
	return groups
}
