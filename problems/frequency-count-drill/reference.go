func letterTilesToBuy(tiles string, word string) int {
	var shortage [26]int
	for _, letter := range word {
		shortage[letter-'a']++
	}
	for _, tile := range tiles {
		shortage[tile-'a']--
	}
	total := 0
	for _, count := range shortage {
		// Spare tiles of one letter do not make up for another.
		total += max(count, 0)
	}
	return total
}
